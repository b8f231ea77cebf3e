package dev.colonnade.storage.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.colonnade.storage.MemoryBudgetException;
import dev.colonnade.storage.column.IntColumn;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.List;
import java.util.stream.LongStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MemoryTest {
    private static final long BLOCK_BYTES = 4160;
    private static final int BLOCKS = 5;

    @AutoClose
    private final Storage storage = new Storage(BLOCKS * BLOCK_BYTES);

    private final Memory memory = storage.memory();
    private final Table table = Tables.table(storage, "value", Primitive.INT);

    @Test
    void theWholeBudgetCanBeUsedAndTheNextRowIsRefused() {
        int[] locations = Tables.appendCounting(table, BLOCKS * Chunk.CAPACITY);

        assertThatExceptionOfType(MemoryBudgetException.class)
                .isThrownBy(() -> table.append(new long[] {-1}))
                .withMessageStartingWith(
                        "Another 4160 bytes would go over the memory budget of 20800 bytes, of which 20800 are in use.");

        assertThat(Tables.words(table))
                .isEqualTo(LongStream.range(0, locations.length).toArray());
        table.remove(locations[0]);
        table.append(new long[] {-1});
        assertThat(Tables.words(table)).endsWith(-1);
    }

    @Test
    void aBulkAppendThatDoesNotFitAddsNoRowAndTakesNoMemory() {
        ComponentStore extra = storage.define(Tables.layout("extra", Primitive.INT));
        Table wide = storage.table("wide", List.of(Tables.store(table), extra));

        assertThatExceptionOfType(MemoryBudgetException.class)
                .isThrownBy(() -> wide.append(new long[2], 3 * Chunk.CAPACITY));

        assertThat(wide.size()).isZero();
        assertThat(memory.heldBytes()).isZero();
    }

    @Test
    void memoryThatOneComponentNoLongerUsesServesAnother() {
        keepOnlyFirstRow(Tables.appendCounting(table, BLOCKS * Chunk.CAPACITY));
        Table other = Tables.table(storage, "other", Primitive.INT);

        other.append(new long[] {7}, (BLOCKS - 1) * Chunk.CAPACITY);

        assertThat(Tables.words(other)).hasSize(4096).containsOnly(7);
        assertThat(Tables.words(table)).containsExactly(0);
    }

    @Test
    void trimmingFreesOnlyWhatIsUnusedAndKeptSegmentsOfItThrow() {
        int[] locations = Tables.appendCounting(table, 2 * Chunk.CAPACITY);
        MemorySegment kept = Tables.store(table).segment(table.chunk(1).id());
        keepOnlyFirstRow(locations);

        storage.trim();

        assertThat(memory.heldBytes()).isEqualTo(BLOCK_BYTES);
        assertThat(Tables.words(table)).containsExactly(0);
        assertThatIllegalStateException().isThrownBy(() -> kept.get(ValueLayout.JAVA_INT, 0));
    }

    @Test
    void aSegmentCountsUntilItIsFreedAndCannotBeFreedTwice() {
        MemorySegment segment = memory.allocate(100);
        assertThat(segment.toArray(ValueLayout.JAVA_BYTE)).containsOnly(0);
        assertThat(memory.availableBytes()).isEqualTo(BLOCKS * BLOCK_BYTES - 100);

        memory.free(segment);

        assertThat(memory.heldBytes()).isZero();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> memory.free(segment))
                .withMessageContaining("freed already");
    }

    @Test
    void aBudgetMustBePositive() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Storage(0))
                .withMessage("The memory budget must be positive, not 0 bytes");
    }

    @Test
    void moreChunksThanALocationCanNameAreRefused() {
        table.append(new long[1]);
        Table tags = Tables.table(storage, "tag");

        assertThatIllegalStateException()
                .isThrownBy(() -> tags.reserve(Integer.MAX_VALUE, 0))
                .withMessage("A storage holds at most 2097152 chunks");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void everyUseAfterCloseThrows(boolean simd) {
        int[] locations = Tables.appendCounting(table, 2);
        IntColumn column = new IntColumn(Tables.cursor(table, simd), 0);
        MemorySegment kept = column.segment();

        storage.close();
        storage.close();

        assertThat(memory.heldBytes()).isZero();
        assertThat(List.<ThrowingCallable>of(
                        () -> column.get(0),
                        () -> column.set(0, 1),
                        () -> column.add(1),
                        () -> kept.get(ValueLayout.JAVA_INT, 0),
                        () -> memory.charge(8),
                        () -> table.append(new long[1]),
                        () -> table.append(new long[1], 2),
                        () -> table.remove(locations[0]),
                        () -> memory.allocate(8),
                        () -> storage.define(Tables.layout("late")),
                        () -> storage.table("late", List.of())))
                .allSatisfy(use -> assertThatIllegalStateException().isThrownBy(use));
    }

    private void keepOnlyFirstRow(int[] locations) {
        for (int i = locations.length - 1; i > 0; i--) {
            table.remove(locations[i]);
        }
    }
}
