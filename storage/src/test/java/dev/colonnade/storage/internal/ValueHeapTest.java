package dev.colonnade.storage.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.colonnade.storage.MemoryBudgetException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ValueHeapTest {
    private static final long BUDGET_BYTES = 1 << 20;

    @AutoClose
    private final Storage storage = new Storage(BUDGET_BYTES);

    private final ValueHeap heap = storage.heap();
    private final Random random = new Random(0);
    private final List<Stored> model = new ArrayList<>();

    @SuppressWarnings("ArrayRecordComponent")
    private record Stored(long handle, byte[] bytes) {}

    @ParameterizedTest(name = "seed {0}")
    @ValueSource(longs = {1, 2, 3})
    void theHeapAgreesWithAPlainModelUpToItsBudget(long seed) {
        random.setSeed(seed);
        for (int round = 0; round < 10; round++) {
            fill();
            Image image = new Image();
            image.restart(2 * BUDGET_BYTES);
            heap.save(image);
            List<Stored> saved = List.copyOf(model);
            freeAllBut(random.nextInt(20));
            fill();

            heap.restore(image.reader());
            model.clear();
            model.addAll(saved);
            freeAllBut(random.nextInt(20));
        }

        freeAllBut(0);
        storage.trim();
        assertThat(storage.memory().heldBytes()).isZero();
    }

    @Test
    void aFreedCellServesTheNextValueOfItsSize() {
        long handle = heap.add(new byte[20]);
        heap.free(handle);

        assertThat(heap.add(new byte[24])).isEqualTo(handle);
    }

    /** Adds values of all sizes, freeing some on the way, until one is refused. */
    private void fill() {
        assertThatExceptionOfType(MemoryBudgetException.class).isThrownBy(() -> {
            for (int i = 0; i < BUDGET_BYTES; i++) {
                byte[] bytes = new byte[random.nextInt(1 << random.nextInt(16))];
                random.nextBytes(bytes);
                model.add(new Stored(heap.add(bytes), bytes));
                freeAllBut(model.size() - (random.nextInt(3) == 0 ? 1 : 0));
            }
        });
    }

    private void freeAllBut(int kept) {
        while (model.size() > kept) {
            Stored stored = model.remove(random.nextInt(model.size()));
            assertThat(heap.get(stored.handle())).isEqualTo(stored.bytes());
            heap.free(stored.handle());
        }
    }
}
