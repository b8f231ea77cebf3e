package dev.colonnade.storage.column;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.storage.internal.BlockCursor;
import dev.colonnade.storage.internal.Chunk;
import dev.colonnade.storage.internal.Primitive;
import dev.colonnade.storage.internal.Simd;
import dev.colonnade.storage.internal.Storage;
import dev.colonnade.storage.internal.Table;
import dev.colonnade.storage.internal.Tables;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Checks each operation of each numeric column against plain Java, bit for bit but with all NaNs as one. */
class BulkOperationsTest {
    /** Around the lane count of every type at every vector width, and around a full chunk. */
    private static final int[] ROW_COUNTS = {1, 2, 3, 4, 5, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 129, 1023, 1024
    };

    private static final int TARGET = 1;
    private static final int OPERAND = 2;

    /** Stands for the other column among an operation's arguments. */
    private static final Object OTHER = "other";

    /** {@code expected} gives a row's result from its own value and the other column's. */
    private record Operation(String method, List<Object> arguments, BinaryOperator<Number> expected) {}

    static Stream<Arguments> typesAndModes() {
        return Stream.of(NumberType.values())
                .flatMap(type -> Stream.of(Arguments.of(type, false), Arguments.of(type, true)));
    }

    @Test
    void theseTestsHaveTheVectorApi() {
        assertThat(Simd.isAvailable()).isTrue();
    }

    @ParameterizedTest(name = "{0}, SIMD {1}")
    @MethodSource("typesAndModes")
    void resultsAreThoseOfPlainJavaAndNeighboursAreUntouched(NumberType type, boolean simd)
            throws ReflectiveOperationException {
        Primitive primitive = Primitive.valueOf(type.name());
        for (int rows : ROW_COUNTS) {
            try (Storage storage = new Storage(Tables.AMPLE_BYTES)) {
                Table table = Tables.table(storage, "values", primitive, primitive, primitive);
                table.append(new long[3], rows);
                BlockCursor cursor = Tables.cursor(table, simd);
                for (Operation operation : operations(type)) {
                    check(type, operation, cursor);
                }
            }
        }
    }

    private static List<Operation> operations(NumberType type) {
        List<Operation> all = new ArrayList<>(List.of(
                new Operation("copyFrom", List.of(OTHER), (_, other) -> other),
                new Operation("add", List.of(OTHER), type::sum),
                new Operation("subtract", List.of(OTHER), type::difference),
                new Operation("multiply", List.of(OTHER), type::product)));
        List<Number> values = type.awkwardValues();
        for (Number value : values) {
            all.add(new Operation("fill", List.of(value), (_, _) -> value));
            all.add(new Operation("add", List.of(value), (own, _) -> type.sum(own, value)));
            all.add(new Operation("scale", List.of(value), (own, _) -> type.product(own, value)));
            all.add(new Operation(
                    "addScaled", List.of(OTHER, value), (own, other) -> type.sum(own, type.product(other, value))));
        }
        for (int low = 0; low < 4; low++) {
            Number min = values.get(low);
            for (Number max : values.subList(low, 4)) {
                all.add(new Operation("clamp", List.of(min, max), (own, _) -> type.clamp(own, min, max)));
            }
        }
        return all;
    }

    private static void check(NumberType type, Operation operation, BlockCursor cursor)
            throws ReflectiveOperationException {
        fillWithInputs(type, cursor);
        List<Number> own = values(type, cursor, TARGET);
        List<Number> other = values(type, cursor, OPERAND);
        byte[] neighbours = bytesAroundTarget(type, cursor);

        invoke(type, operation, cursor);

        List<Number> expected = IntStream.range(0, cursor.rows())
                .mapToObj(row -> operation.expected().apply(own.get(row), other.get(row)))
                .toList();
        String call = operation.method() + operation.arguments() + " on " + cursor.rows() + " rows";
        assertThat(values(type, cursor, TARGET)).as(call).isEqualTo(expected);
        assertThat(bytesAroundTarget(type, cursor)).as(call).isEqualTo(neighbours);
    }

    /** Every pair of awkward values, and then random bits. */
    private static void fillWithInputs(NumberType type, BlockCursor cursor) {
        List<Number> awkward = type.awkwardValues();
        int count = awkward.size();
        SplittableRandom random = new SplittableRandom(cursor.rows());
        for (int row = 0; row < cursor.rows(); row++) {
            long[] image = {random.nextLong(), random.nextLong(), random.nextLong()};
            if (row < count * count) {
                image[TARGET] = type.toWord(awkward.get(row % count));
                image[OPERAND] = type.toWord(awkward.get(row / count));
            }
            cursor.layout().writeRow(cursor.write(), row, image, 0);
        }
    }

    private static void invoke(NumberType type, Operation operation, BlockCursor cursor)
            throws ReflectiveOperationException {
        var constructor = type.columnClass.getConstructor(BlockCursor.class, int.class);
        Object other = constructor.newInstance(cursor, OPERAND);
        Class<?>[] signature = operation.arguments().stream()
                .map(argument -> OTHER.equals(argument) ? type.columnClass.getSuperclass() : type.valueClass)
                .toArray(Class<?>[]::new);
        Object[] arguments = operation.arguments().stream()
                .map(argument -> OTHER.equals(argument) ? other : argument)
                .toArray();
        type.columnClass
                .getMethod(operation.method(), signature)
                .invoke(constructor.newInstance(cursor, TARGET), arguments);
    }

    private static List<Number> values(NumberType type, BlockCursor cursor, int field) {
        return IntStream.range(0, cursor.rows())
                .mapToObj(row -> type.fromWord(cursor.layout().read(cursor.read(), field, row)))
                .toList();
    }

    /** The whole block, with the target column blanked. */
    private static byte[] bytesAroundTarget(NumberType type, BlockCursor cursor) {
        byte[] bytes = cursor.read().toArray(ValueLayout.JAVA_BYTE);
        int start = Math.toIntExact(cursor.layout().offset(TARGET));
        Arrays.fill(
                bytes,
                start,
                start + Chunk.CAPACITY * Primitive.valueOf(type.name()).sizeBytes(),
                (byte) 0);
        return bytes;
    }
}
