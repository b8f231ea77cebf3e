package dev.colonnade.storage.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.storage.column.IntColumn;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class ChangeTrackingTest {
    @AutoClose
    private final Storage storage = new Storage(Tables.AMPLE_BYTES);

    private final ComponentStore first = storage.define(Tables.layout("a", Primitive.INT));
    private final ComponentStore second = storage.define(Tables.layout("b", Primitive.INT));
    private final Table table = storage.table("both", List.of(first, second));
    private final long mark;
    private final long version;

    ChangeTrackingTest() {
        table.append(new long[2], 3 * Chunk.CAPACITY - 1);
        mark = storage.clock().advanceMark();
        version = storage.clock().advanceVersion();
    }

    @Test
    void aWriteChangesOneComponentOfOneChunk() {
        visitFirstChunk(column -> column.set(0, 1));

        assertChangedChunks(first, 0);
        assertChangedChunks(second);
    }

    @Test
    void readingChangesNothing() {
        visitFirstChunk(column -> assertThat(column.get(0)).isZero());
        visitFirstChunk(IntColumn::segment);

        assertChangedChunks(first);
    }

    @Test
    void askingForAWritableSegmentIsAChange() {
        visitFirstChunk(IntColumn::writableSegment);

        assertChangedChunks(first, 0);
    }

    @Test
    void aNewRowChangesEveryComponentOfItsChunk() {
        table.append(new long[2]);

        assertChangedChunks(first, 2);
        assertChangedChunks(second, 2);
    }

    @Test
    void aRemovalChangesTheChunksThatTheLastRowLeavesAndEnters() {
        table.remove(table.chunk(0).location(5));

        assertChangedChunks(second, 0, 2);
    }

    @Test
    void advancingTheVersionLeavesMarksAlone() {
        long later = storage.clock().advanceVersion();
        first.touch(table.chunk(0).id());

        assertThat(first.version(table.chunk(0))).isGreaterThan(later);
        assertThat(first.mark(table.chunk(0))).isEqualTo(mark + 1);
    }

    private void visitFirstChunk(Consumer<IntColumn> action) {
        BlockCursor cursor = Tables.cursor(table, true);
        action.accept(new IntColumn(cursor, 0));
        cursor.leave();
    }

    private void assertChangedChunks(ComponentStore store, Integer... indices) {
        assertThat(IntStream.range(0, 3).filter(i -> store.mark(table.chunk(i)) > mark))
                .containsExactly(indices);
        assertThat(IntStream.range(0, 3).filter(i -> store.version(table.chunk(i)) > version))
                .containsExactly(indices);
    }
}
