package dev.colonnade.storage.column;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.storage.internal.BlockCursor;
import dev.colonnade.storage.internal.Chunk;
import dev.colonnade.storage.internal.Primitive;
import dev.colonnade.storage.internal.Storage;
import dev.colonnade.storage.internal.Table;
import dev.colonnade.storage.internal.Tables;
import java.nio.ByteOrder;
import java.util.List;
import java.util.stream.IntStream;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ColumnsTest {
    private static final int ROWS = 37;

    private enum Mood {
        CALM,
        ANGRY,
        AFRAID
    }

    @AutoClose
    private final Storage storage = new Storage(Tables.AMPLE_BYTES);

    @ParameterizedTest
    @EnumSource
    void aNumberIsReadBackAsItWasWritten(NumberType type) throws ReflectiveOperationException {
        Object column = type.columnClass
                .getConstructor(BlockCursor.class, int.class)
                .newInstance(cursor(false, Primitive.valueOf(type.name())), 0);
        List<Number> values = type.awkwardValues();
        for (int row = 0; row < values.size(); row++) {
            type.columnClass.getMethod("set", int.class, type.valueClass).invoke(column, row, values.get(row));
        }

        for (int row = 0; row < values.size(); row++) {
            assertThat(type.columnClass.getMethod("get", int.class).invoke(column, row))
                    .isEqualTo(values.get(row));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void booleansAreFilledSetAndCopied(boolean simd) {
        BlockCursor cursor = cursor(simd, Primitive.BOOLEAN, Primitive.BOOLEAN);
        BooleanColumn source = new BooleanColumn(cursor, 0);
        BooleanColumn copy = new BooleanColumn(cursor, 1);

        source.fill(true);
        source.set(1, false);
        copy.copyFrom(source);

        assertThat(List.of(copy.get(0), copy.get(1), copy.get(ROWS - 1))).containsExactly(true, false, true);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void charsAreFilledSetAndCopied(boolean simd) {
        BlockCursor cursor = cursor(simd, Primitive.CHAR, Primitive.CHAR);
        CharColumn source = new CharColumn(cursor, 0);
        CharColumn copy = new CharColumn(cursor, 1);

        source.fill(Character.MAX_VALUE);
        source.set(1, 'x');
        copy.copyFrom(source);

        assertThat(List.of(copy.get(0), copy.get(1), copy.get(ROWS - 1)))
                .containsExactly(Character.MAX_VALUE, 'x', Character.MAX_VALUE);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void enumsAreFilledSetAndCopied(boolean simd) {
        BlockCursor cursor = cursor(simd, Primitive.SHORT, Primitive.SHORT);
        EnumColumn<Mood> source = new EnumColumn<>(cursor, 0, Mood.class);
        EnumColumn<Mood> copy = new EnumColumn<>(cursor, 1, Mood.class);

        source.fill(Mood.AFRAID);
        source.set(1, Mood.ANGRY);
        copy.copyFrom(source);

        assertThat(List.of(copy.get(0), copy.get(1), copy.get(ROWS - 1)))
                .containsExactly(Mood.AFRAID, Mood.ANGRY, Mood.AFRAID);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void operationsOnWholeComponentsPairTheirFieldsInOrder(boolean simd) {
        FloatColumns own = new FloatColumns(cursor(simd, Primitive.FLOAT, Primitive.FLOAT));
        FloatColumns other = new FloatColumns(cursor(simd, Primitive.FLOAT, Primitive.FLOAT));
        other.fill(2);
        other.column(1).fill(3);

        own.copyFrom(other);
        assertLastRow(own, 2, 3);
        own.multiply(other);
        assertLastRow(own, 4, 9);
        own.addScaled(other, 10);
        assertLastRow(own, 24, 39);
        own.add(other);
        assertLastRow(own, 26, 42);
        own.scale(0.5f);
        assertLastRow(own, 13, 21);
        own.subtract(other);
        assertLastRow(own, 11, 18);
        own.clamp(12, 15);
        assertLastRow(own, 12, 15);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anOperationOnAWholeFullChunkReachesEveryRowAndNoOtherChunk(boolean simd) {
        Table table = Tables.table(storage, "full", Primitive.FLOAT, Primitive.FLOAT);
        table.append(new long[2], 2 * Chunk.CAPACITY);
        BlockCursor cursor = Tables.cursor(table, simd);
        FloatColumns columns = new FloatColumns(cursor);
        columns.fill(1);
        columns.column(1).fill(2);

        columns.addScaled(columns, 10);

        assertThat(IntStream.range(0, Chunk.CAPACITY))
                .allMatch(row ->
                        columns.column(0).get(row) == 11 && columns.column(1).get(row) == 22);
        cursor.enter(table.chunk(1).id(), table.chunk(1).rows());
        assertThat(columns.column(0).get(0)).isZero();
    }

    @Test
    void aGamesOwnKernelRunsOverTheSegmentsWithNoTailLoop() {
        BlockCursor cursor = cursor(true, Primitive.FLOAT, Primitive.FLOAT);
        FloatColumn squares = new FloatColumn(cursor, 0);
        FloatColumn roots = new FloatColumn(cursor, 1);
        IntStream.range(0, ROWS).forEach(row -> squares.set(row, (float) row * row));

        VectorSpecies<Float> species = FloatVector.SPECIES_PREFERRED;
        for (long at = 0; at < (long) Float.BYTES * ROWS; at += species.vectorByteSize()) {
            FloatVector.fromMemorySegment(species, squares.segment(), at, ByteOrder.nativeOrder())
                    .sqrt()
                    .intoMemorySegment(roots.writableSegment(), at, ByteOrder.nativeOrder());
        }

        IntStream.range(0, ROWS).forEach(row -> assertThat(roots.get(row)).isEqualTo((float) row));
        assertThat(squares.segment().isReadOnly()).isTrue();
        assertThat(roots.writableSegment().byteSize()).isEqualTo(4096);
        assertThat(roots.writableSegment().address() % 64).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, ROWS})
    void aRowThatIsNotInUseIsRefused(int row) {
        IntColumn column = new IntColumn(cursor(false, Primitive.INT), 0);

        assertThatThrownBy(() -> column.get(row)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> column.set(row, 1)).isInstanceOf(IndexOutOfBoundsException.class);
    }

    @Test
    void aColumnThrowsOnceItsCursorHasLeft() {
        BlockCursor cursor = cursor(true, Primitive.INT);
        IntColumn column = new IntColumn(cursor, 0);
        cursor.leave();

        assertThat(List.<ThrowingCallable>of(
                        () -> column.get(0), () -> column.fill(1), column::segment, column::writableSegment))
                .allSatisfy(use -> assertThatIllegalStateException()
                        .isThrownBy(use)
                        .withMessageStartingWith("A view of 'c0' was used after the call"));
    }

    @Test
    void mismatchesAreNamed() {
        BlockCursor cursor = cursor(false, Primitive.FLOAT);
        FloatColumns one = new FloatColumns(cursor);
        FloatColumns two = new FloatColumns(cursor(false, Primitive.FLOAT, Primitive.FLOAT));
        Table shorter = Tables.table(storage, "shorter", Primitive.FLOAT);
        shorter.append(new long[1]);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> new IntColumn(cursor, 0))
                .withMessage("c0.f0 holds FLOAT, not INT");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> one.add(two))
                .withMessageStartingWith("'c0' has 1 fields and cannot be combined with a component of 2.");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> one.add(new FloatColumns(Tables.cursor(shorter, false))))
                .withMessage("Cannot combine columns of 37 and 1 rows");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> one.clamp(2, 1))
                .withMessage("Cannot clamp between 2.0 and 1.0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> one.clamp(Float.NaN, 1))
                .withMessage("Cannot clamp between NaN and 1.0");
    }

    private BlockCursor cursor(boolean simd, Primitive... types) {
        Table table = Tables.table(storage, "c" + storage.tables().size(), types);
        table.append(new long[types.length], ROWS);
        return Tables.cursor(table, simd);
    }

    private static void assertLastRow(FloatColumns columns, float first, float second) {
        assertThat(List.of(columns.column(0).get(ROWS - 1), columns.column(1).get(ROWS - 1)))
                .containsExactly(first, second);
    }
}
