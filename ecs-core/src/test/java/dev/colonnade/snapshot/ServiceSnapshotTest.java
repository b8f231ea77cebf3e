package dev.colonnade.snapshot;

import static dev.colonnade.fixture.Fixtures.assertEachIsUntimely;
import static dev.colonnade.fixture.Fixtures.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Snapshotted;
import dev.colonnade.ecs.Writes;
import dev.colonnade.fixture.Fixtures;
import dev.colonnade.simulation.History;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.simulation.Snapshot;
import java.nio.ByteBuffer;
import java.util.Optional;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ServiceSnapshotTest {
    static final class Turnstile implements Snapshotted {
        int turns;
        int room = 64;

        @EachStep
        static void turn(@Writes Turnstile turnstile) {
            turnstile.turns++;
        }

        @Override
        public String savedName() {
            return "Turnstile";
        }

        @Override
        public int snapshotBytes() {
            return room;
        }

        @Override
        public void save(ByteBuffer out) {
            out.putInt(turns);
        }

        @Override
        public void restore(ByteBuffer in) {
            assertThat(in.remaining()).isEqualTo(Integer.BYTES);
            turns = in.getInt();
        }
    }

    private final SimulationBuilder builder = Fixtures.builder(Turnstile.class);

    @AutoClose
    private final Simulation simulation =
            builder.ownService(Turnstile.class, Turnstile::new).build();

    private final Turnstile turnstile = simulation.service(Turnstile.class);

    @Test
    void aServiceRollsBackWithItsSimulation() {
        History history = simulation.keepHistory(2);
        simulation.step();
        Snapshot snapshot = simulation.snapshot();
        simulation.step();

        history.rollBack(2);
        assertThat(turnstile.turns).isEqualTo(2);

        simulation.restore(snapshot);
        assertThat(turnstile.turns).isOne();
    }

    @Test
    void aRebuiltSimulationGetsItsOwn() {
        simulation.step();

        try (Simulation rebuilt = simulation.buildFromSnapshot(simulation.snapshot())) {
            rebuilt.step();

            assertThat(rebuilt.service(Turnstile.class).turns).isEqualTo(2);
            assertThat(turnstile.turns).isOne();
        }
    }

    @Test
    void oneThatWouldBeSharedRefusesARebuild() {
        try (Simulation sharing = builder.service(Turnstile.class, turnstile).build()) {
            assertEachIsUntimely("with ownService(...)", () -> sharing.buildFromSnapshot(sharing.snapshot()));
        }
    }

    @Test
    void aSnapshotWithOtherServicesIsRefused() {
        try (Simulation plain = Fixtures.builder().build()) {
            assertRefused(() -> simulation.restore(plain.snapshot()), "holds the services []", "Turnstile");
        }
    }

    @ParameterizedTest
    @CsvSource({"2, Turnstile saved more than the 2 bytes", "-1, Turnstile.snapshotBytes() gave -1"})
    void aWrongSizeNamesTheServiceAndSpoilsTheSnapshotThatWasReused(int room, String complaint) {
        Snapshot reused = simulation.snapshot();
        turnstile.room = room;

        assertEachIsUntimely(complaint, () -> simulation.snapshot(reused));

        assertEachIsUntimely("holds nothing", reused::tick, () -> simulation.restore(reused));
    }

    @Test
    void aDiffNamesTheServiceAndItsFirstByteThatDiffers() {
        Snapshot before = simulation.snapshot();
        turnstile.turns = 5;

        assertThat(before.diff(simulation.snapshot()))
                .contains(new Snapshot.Difference(0, Optional.empty(), "(byte 3 of Turnstile)", "0", "5"));
    }
}
