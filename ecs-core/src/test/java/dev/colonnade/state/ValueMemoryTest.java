package dev.colonnade.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.State;
import dev.colonnade.fixture.Fixtures;
import dev.colonnade.fixture.Mover;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.storage.MemoryBudgetException;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class ValueMemoryTest {
    private static final int BUDGET_BYTES = 1 << 20;

    @State
    record Letter(String address, String body) {}

    @Component
    record Stamp(String country, String picture) {}

    @EntityClass(components = Letter.class)
    interface Envelope {}

    @AutoClose
    private final Simulation simulation = Fixtures.builder()
            .entityClasses(Envelope.class)
            .memoryBudgetBytes(BUDGET_BYTES)
            .build();

    @Test
    void aValueOverTheBudgetChangesNothingAndLeaksNothing() {
        long envelope = simulation.spawn(Envelope.class, new Letter("home", "hello"));
        LetterEditor letters = simulation.access(LetterEditor.class);
        String large = "x".repeat(20_000);
        String huge = "x".repeat(BUDGET_BYTES);
        long hash = simulation.stateHash();
        simulation.trimMemory();
        long bytes = simulation.memoryBytes();

        assertThat(List.<Runnable>of(
                        () -> letters.body(envelope, huge),
                        () -> letters.set(envelope, new Letter(large, huge)),
                        () -> simulation.set(envelope, new Letter(large, huge)),
                        () -> simulation.add(envelope, new Stamp(large, huge)),
                        () -> simulation.spawn(
                                new EnvelopeSpawn().address(large).body(huge).withId("lost")),
                        () -> simulation.spawnMany(Envelope.class, 100, new Letter("", large))))
                .allSatisfy(change -> {
                    assertThatThrownBy(change::run).isInstanceOf(MemoryBudgetException.class);
                    assertThat(simulation.stateHash()).isEqualTo(hash);
                    simulation.trimMemory();
                    assertThat(simulation.memoryBytes()).isEqualTo(bytes);
                });
    }

    @Test
    void theMemoryOfARefusedSpawnOfManySmallValuesServesOtherEntities() {
        assertThatThrownBy(() -> simulation.spawnMany(Envelope.class, 1000, new Letter("", "x".repeat(1000))))
                .isInstanceOf(MemoryBudgetException.class);

        simulation.spawnMany(Mover.class, 10_000);

        assertThat(simulation.entityCount()).isEqualTo(10_000);
    }

    @Test
    void replacedAndRemovedValuesAreFreed() {
        long envelope = simulation.spawn(Envelope.class);
        for (int i = 0; i < 2000; i++) {
            simulation.add(envelope, new Stamp("x".repeat(i), ""));
            simulation.set(envelope, new Letter("", "x".repeat(i)));
            simulation.remove(envelope, Stamp.class);
        }

        assertThat(simulation.memoryBytes()).isLessThan(BUDGET_BYTES / 4);
    }

    @Test
    void tenMillionSpawnsAndDespawnsWithStringsLeaveMemoryFlat() {
        long[] envelopes = new long[1000];
        long settled = 0;
        for (int round = 0; round < 10_000; round++) {
            simulation.spawnMany(Envelope.class, envelopes, new Letter("", "x".repeat(1 + round % 20)));
            simulation.despawnMany(envelopes, envelopes.length);
            settled = round == 100 ? simulation.memoryBytes() : settled;
        }

        assertThat(simulation.memoryBytes()).isEqualTo(settled);
    }

    @Test
    void uniqueTagsAreFreedWithTheirEntities() {
        long settled = 0;
        for (int i = 0; i < 100_000; i++) {
            simulation.despawn(simulation.spawn(new EnvelopeSpawn().withTags("number " + i)));
            settled = i == 10_000 ? simulation.memoryBytes() : settled;
        }

        assertThat(simulation.memoryBytes()).isEqualTo(settled);
    }
}
