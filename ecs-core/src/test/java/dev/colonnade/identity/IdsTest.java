package dev.colonnade.identity;

import static dev.colonnade.fixture.Fixtures.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.SimulationView;
import dev.colonnade.fixture.Fixtures;
import dev.colonnade.fixture.Soldier;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.Snapshot;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IdsTest {
    @AutoClose
    private final Simulation simulation = Fixtures.builder().build();

    @Test
    void aGivenIdTakesThePlaceOfTheMintedOne() {
        long boss = spawn(simulation, "boss");
        long next = simulation.spawn(Soldier.class);

        assertThat(List.of(simulation.id(boss), simulation.id(next))).containsExactly("boss", "test-2");
        assertThat(simulation.find("boss")).isEqualTo(boss);
        assertThat(simulation.find("test-1")).isEqualTo(Entities.NONE);
    }

    @Test
    void aBlankOrUsedIdIsRefusedAndChangesNothing() {
        spawn(simulation, "boss");
        simulation.spawn(Soldier.class);
        long hash = simulation.stateHash();

        assertRefused(() -> spawn(simulation, " "), "cannot be blank");
        assertRefused(() -> spawn(simulation, "boss"), "The ID 'boss' is in use");
        assertRefused(() -> spawn(simulation, "test-2"), "The ID 'test-2' is in use");
        assertThat(simulation.stateHash()).isEqualTo(hash);
    }

    @ParameterizedTest
    @ValueSource(strings = {"test-1", "boss", "test-9"})
    void aDespawnedIdIsRetiredUntilTheSimulationIsRebuilt(String id) {
        simulation.despawn(simulation.spawn(Soldier.class));
        simulation.despawn(spawn(simulation, "boss"));
        simulation.despawn(spawn(simulation, "test-9"));
        Snapshot snapshot = simulation.snapshot();
        simulation.restore(snapshot);

        assertThat(simulation.find(id)).isEqualTo(Entities.NONE);
        assertRefused(() -> spawn(simulation, id), "The ID '" + id + "' is retired", "buildFromSnapshot");
        try (Simulation rebuilt = simulation.buildFromSnapshot(snapshot)) {
            long again = spawn(rebuilt, id);
            assertThat(rebuilt.find(id)).isEqualTo(again);
            rebuilt.despawn(again);
            assertRefused(() -> spawn(rebuilt, id), "is retired");
        }
    }

    @Test
    void anIdThatARebuiltSimulationInheritedRetiresThere() {
        long soldier = simulation.spawn(Soldier.class);
        try (Simulation rebuilt = simulation.buildFromSnapshot(simulation.snapshot())) {
            rebuilt.despawn(soldier);

            assertRefused(() -> spawn(rebuilt, "test-1"), "is retired");
        }
    }

    @Test
    void theCounterPassesOverGivenIdsThatLookMintedAliveOrNot() {
        spawn(simulation, "test-4");
        simulation.despawn(spawn(simulation, "test-5"));
        long[] minted = new long[3];

        simulation.spawnMany(Soldier.class, minted);

        assertThat(LongStream.of(minted).mapToObj(simulation::id)).containsExactly("test-3", "test-6", "test-7");
    }

    @ParameterizedTest
    @ValueSource(strings = {"test-2", "test-01", "test-+1", "test-0", "test--1", "test-", "test-99999999999999999999"})
    void anIdThatWasNeverMintedCanBeGiven(String id) {
        simulation.spawn(Soldier.class);
        spawn(simulation, "boss");

        long entity = spawn(simulation, id);

        assertThat(simulation.find(id)).isEqualTo(entity);
        assertThat(simulation.id(entity)).isEqualTo(id);
    }

    @Test
    void aRestoreFreesTheIdsThatWereGivenSinceAndMintsTheSameAgain() {
        Snapshot empty = simulation.snapshot();
        spawn(simulation, "test-2");
        spawn(simulation, "boss");

        simulation.restore(empty);

        assertThat(simulation.id(spawn(simulation, "boss"))).isEqualTo("boss");
        assertThat(simulation.id(simulation.spawn(Soldier.class))).isEqualTo("test-2");
    }

    private static long spawn(SimulationView view, String id) {
        return view.spawn("Soldier", Map.of(), id);
    }
}
