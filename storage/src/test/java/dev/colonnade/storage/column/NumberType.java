package dev.colonnade.storage.column;

import dev.colonnade.storage.internal.Primitive;
import java.util.List;
import java.util.stream.LongStream;

/** Plain Java arithmetic on each numeric type, and the values at which it is awkward. */
enum NumberType {
    BYTE(byte.class, ByteColumn.class),
    SHORT(short.class, ShortColumn.class),
    INT(int.class, IntColumn.class),
    LONG(long.class, LongColumn.class),
    FLOAT(float.class, FloatColumn.class),
    DOUBLE(double.class, DoubleColumn.class);

    final Class<?> valueClass;
    final Class<?> columnClass;

    NumberType(Class<?> valueClass, Class<?> columnClass) {
        this.valueClass = valueClass;
        this.columnClass = columnClass;
    }

    /** The first four are in rising order. */
    List<Number> awkwardValues() {
        return switch (this) {
            case FLOAT ->
                List.of(
                        -3.3f,
                        -0f,
                        0f,
                        0.1f,
                        1f,
                        Float.MIN_VALUE,
                        -Float.MIN_NORMAL,
                        Float.MAX_VALUE,
                        Float.POSITIVE_INFINITY,
                        Float.NEGATIVE_INFINITY,
                        Float.NaN);
            case DOUBLE ->
                List.of(
                        -3.3,
                        -0.0,
                        0.0,
                        0.1,
                        1.0,
                        Double.MIN_VALUE,
                        -Double.MIN_NORMAL,
                        Double.MAX_VALUE,
                        Double.POSITIVE_INFINITY,
                        Double.NEGATIVE_INFINITY,
                        Double.NaN);
            default -> {
                long max = -1L
                        >>> (Long.SIZE - Byte.SIZE * Primitive.valueOf(name()).sizeBytes() + 1);
                yield LongStream.of(-100, -1, 0, 77, 1, max, -max - 1)
                        .mapToObj(this::fromWord)
                        .toList();
            }
        };
    }

    Number fromWord(long word) {
        return switch (this) {
            case BYTE -> Byte.valueOf((byte) word);
            case SHORT -> Short.valueOf((short) word);
            case INT -> Integer.valueOf((int) word);
            case LONG -> Long.valueOf(word);
            case FLOAT -> Float.valueOf(Float.intBitsToFloat((int) word));
            case DOUBLE -> Double.valueOf(Double.longBitsToDouble(word));
        };
    }

    long toWord(Number value) {
        return switch (this) {
            case FLOAT -> Float.floatToIntBits(value.floatValue());
            case DOUBLE -> Double.doubleToLongBits(value.doubleValue());
            default -> value.longValue();
        };
    }

    Number sum(Number a, Number b) {
        return select(
                a.longValue() + b.longValue(), a.floatValue() + b.floatValue(), a.doubleValue() + b.doubleValue());
    }

    Number difference(Number a, Number b) {
        return select(
                a.longValue() - b.longValue(), a.floatValue() - b.floatValue(), a.doubleValue() - b.doubleValue());
    }

    Number product(Number a, Number b) {
        return select(
                a.longValue() * b.longValue(), a.floatValue() * b.floatValue(), a.doubleValue() * b.doubleValue());
    }

    Number clamp(Number value, Number min, Number max) {
        return select(
                Math.clamp(value.longValue(), min.longValue(), max.longValue()),
                Math.clamp(value.floatValue(), min.floatValue(), max.floatValue()),
                Math.clamp(value.doubleValue(), min.doubleValue(), max.doubleValue()));
    }

    private Number select(long whole, float single, double precise) {
        return switch (this) {
            case FLOAT -> Float.valueOf(single);
            case DOUBLE -> Double.valueOf(precise);
            default -> fromWord(whole);
        };
    }
}
