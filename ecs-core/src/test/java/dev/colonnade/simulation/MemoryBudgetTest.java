package dev.colonnade.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.Filter;
import dev.colonnade.fixture.Fixtures;
import dev.colonnade.fixture.Health;
import dev.colonnade.fixture.Mover;
import dev.colonnade.fixture.Soldier;
import dev.colonnade.fixture.Target;
import dev.colonnade.storage.MemoryBudgetException;
import java.util.List;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MemoryBudgetTest {
    private static final long BUDGET_BYTES = 1 << 20;

    @AutoClose
    private final Simulation simulation =
            Fixtures.builder().memoryBudgetBytes(BUDGET_BYTES).build();

    @Test
    void aChangeThatDoesNotFitChangesNothing() {
        fill(simulation);
        long mover = simulation.find("test-1");
        long hash = simulation.stateHash();

        assertThat(List.<ThrowingCallable>of(
                        () -> simulation.spawn(Mover.class),
                        () -> simulation.spawnMany(Mover.class, 5000),
                        () -> simulation.spawnMany(Mover.class, 1_000_000_000),
                        () -> simulation.add(mover, new Target(mover))))
                .allSatisfy(change -> assertThatExceptionOfType(MemoryBudgetException.class)
                        .isThrownBy(change)
                        .withMessageContaining("memory budget of 1048576 bytes"));

        assertThat(simulation.stateHash()).isEqualTo(hash);
        assertThat(simulation.memoryBytes()).isLessThanOrEqualTo(BUDGET_BYTES);
    }

    @Test
    void aFullSimulationTakesNewEntitiesInPlaceOfDespawnedOnes() {
        fill(simulation);
        int count = simulation.entityCount();

        simulation.query(Filter.with()).forEach(simulation::despawn);
        simulation.spawnMany(Soldier.class, count);

        assertThat(simulation.query(Filter.with(Health.class)).size()).isEqualTo(count);
    }

    /** Room that is set aside for identities must not starve the rows that they would name. */
    @ParameterizedTest
    @ValueSource(ints = {400_000, 1_000_000, 1_300_000, 1_500_000, 4_000_000})
    void spareRoomTakesLittleOfASmallBudget(int budgetBytes) {
        try (Simulation small =
                Fixtures.builder().memoryBudgetBytes(budgetBytes).build()) {
            fill(small);

            assertThat(budgetBytes / small.entityCount())
                    .as("bytes for each entity")
                    .isLessThan(72);
        }
    }

    private static void fill(Simulation target) {
        assertThatExceptionOfType(MemoryBudgetException.class)
                .isThrownBy(() -> IntStream.range(0, 1_000_000).forEach(_ -> target.spawn(Mover.class)));
    }

    @Test
    void aRefusedBulkSpawnTakesNothingEvenIfItsRowsAloneWouldFit() {
        try (Simulation small = Fixtures.builder().memoryBudgetBytes(10_000_000).build()) {
            assertThatThrownBy(() -> small.spawnMany(Mover.class, 300_000)).isInstanceOf(MemoryBudgetException.class);

            assertThat(small.memoryBytes()).isZero();
            small.spawnMany(Mover.class, 200_000);
            assertThat(small.entityCount()).isEqualTo(200_000);
        }
    }
}
