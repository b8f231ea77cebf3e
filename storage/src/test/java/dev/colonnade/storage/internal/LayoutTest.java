package dev.colonnade.storage.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LayoutTest {
    @AutoClose
    private final Storage storage = new Storage(Tables.AMPLE_BYTES);

    @Test
    void columnsFollowOneAnotherWithACacheLineBetween() {
        Layout layout = Tables.layout("mixed", Primitive.FLOAT, Primitive.BYTE, Primitive.DOUBLE);

        assertThat(IntStream.range(0, 3).mapToLong(layout::offset)).containsExactly(0L, 4160L, 5248L);
        assertThat(layout.blockBytes()).isEqualTo(13_504);
    }

    @Test
    void everyColumnOfEveryChunkStartsOnA64ByteBoundary() {
        Table table = Tables.table(storage, "all", Primitive.values());
        table.append(new long[Primitive.values().length], 5 * Chunk.CAPACITY);
        ComponentStore store = Tables.store(table);

        for (int chunk = 0; chunk < 5; chunk++) {
            long block = store.segment(table.chunk(chunk).id()).address();
            for (int field = 0; field < Primitive.values().length; field++) {
                assertThat((block + store.layout().offset(field)) % 64).isZero();
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void aWordKeepsItsLowBitsAndIsSignExtendedWhenRead(Primitive type) {
        Table table = Tables.table(storage, "value", type);
        long word = 0x8182838485868788L;
        table.append(new long[] {word});
        table.append(new long[] {1});

        int unusedBits = Long.SIZE - Byte.SIZE * type.sizeBytes();
        assertThat(Tables.words(table)).containsExactly(word << unusedBits >> unusedBits, 1);
    }

    @Test
    void aLocationNamesItsChunkAndRow() {
        Table table = Tables.table(storage, "value", Primitive.INT);
        int location = Tables.appendCounting(table, Chunk.CAPACITY + 8)[Chunk.CAPACITY + 7];

        assertThat(storage.chunk(Chunk.idOf(location))).isSameAs(table.chunk(1));
        assertThat(Chunk.rowOf(location)).isEqualTo(7);
    }

    @Test
    void aComponentWithoutFieldsTakesNoMemory() {
        Table table = Tables.table(storage, "tag");
        table.append(new long[0], 3000);

        assertThat(table.size()).isEqualTo(3000);
        assertThat(storage.memory().heldBytes()).isZero();
    }
}
