package dev.colonnade.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.fixture.Fixtures;
import dev.colonnade.fixture.Frozen;
import dev.colonnade.fixture.Health;
import dev.colonnade.fixture.Mover;
import dev.colonnade.fixture.Position;
import dev.colonnade.fixture.Score;
import dev.colonnade.fixture.Shield;
import dev.colonnade.fixture.Soldier;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class StateHashTest {
    @Component(derived = true)
    record Cached(double value) {}

    @Component
    record Wealth(double coins) {}

    static final class Idle {
        @EachStep
        static void rest() {}
    }

    @Test
    void eachPartOfTheStateChangesIt() {
        List<Consumer<Simulation>> changes = List.of(
                _ -> {},
                Simulation::step,
                simulation -> simulation.random().nextLong(),
                simulation -> simulation.systems().setEnabled("Idle.rest", false),
                simulation -> simulation.setResource(new Score(1, 0, 0, 0)),
                simulation -> simulation.setResource(new Score(0, 0, 0, 1)),
                simulation -> simulation.despawn(simulation.spawn(Soldier.class)),
                simulation -> simulation.spawn(Soldier.class),
                simulation -> simulation.spawn(Soldier.class, new Frozen()),
                simulation -> simulation.spawn(Mover.class));

        assertThat(changes).map(StateHashTest::hashAfter).doesNotHaveDuplicates();
    }

    @Test
    void equalValuesUnderAnotherIdentityHashDifferently() {
        assertThat(hashAfter(simulation -> despawnOneOfTwo(simulation, 0)))
                .isNotEqualTo(hashAfter(simulation -> despawnOneOfTwo(simulation, 1)));
    }

    @Test
    void allNansAreOneValue() {
        Position odd = new Position(Float.intBitsToFloat(0xFFC12345), 0, 0);
        Wealth odder = new Wealth(Double.longBitsToDouble(0xFFF8000000012345L));

        assertThat(hashAfter(simulation -> simulation.spawn(Mover.class, odd, odder)))
                .isEqualTo(hashAfter(simulation ->
                        simulation.spawn(Mover.class, new Position(Float.NaN, 0, 0), new Wealth(Double.NaN))));
    }

    @Test
    void whatADespawnedRowLeftInThePaddingIsIgnored() {
        assertThat(hashAfter(simulation -> leaveInPadding(simulation, 1)))
                .isEqualTo(hashAfter(simulation -> leaveInPadding(simulation, 2)));
    }

    @Test
    void derivedComponentsAreIgnored() {
        assertThat(hashAfter(simulation -> simulation.spawn(Mover.class, new Cached(1))))
                .isEqualTo(hashAfter(simulation -> simulation.spawn(Mover.class, new Cached(2))));
    }

    @Test
    void theOrderInWhichTablesWereMadeIsIgnored() {
        long forwards = hashAfter(simulation -> {
            long[] soldiers = Fixtures.soldiers(simulation, 2);
            simulation.add(soldiers[0], new Shield(1));
            simulation.add(soldiers[1], new Frozen());
        });
        long backwards = hashAfter(simulation -> {
            long[] soldiers = Fixtures.soldiers(simulation, 2);
            simulation.add(soldiers[1], new Wealth(1));
            simulation.add(soldiers[1], new Frozen());
            simulation.remove(soldiers[1], Wealth.class);
            simulation.add(soldiers[0], new Shield(1));
        });

        assertThat(backwards).isEqualTo(forwards);
    }

    private static void despawnOneOfTwo(Simulation simulation, int index) {
        long[] twins = new long[2];
        simulation.spawnMany(Soldier.class, twins);
        simulation.despawn(twins[index]);
    }

    private static void leaveInPadding(Simulation simulation, int points) {
        simulation.spawn(Soldier.class);
        simulation.despawn(simulation.spawn(Soldier.class, new Health(points)));
    }

    private static long hashAfter(Consumer<Simulation> change) {
        try (Simulation simulation =
                Fixtures.builder(Idle.class).resource(new Score(0, 0, 0, 0)).build()) {
            change.accept(simulation);
            return simulation.stateHash();
        }
    }
}
