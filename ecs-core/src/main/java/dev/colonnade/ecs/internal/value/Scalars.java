package dev.colonnade.ecs.internal.value;

/** Converts between the boxed Java values of scalars and their words. All NaNs become one. */
final class Scalars {
    private Scalars() {}

    static long toWord(Shape.Scalar scalar, Object value) {
        return switch (scalar) {
            case BOOLEAN -> (Boolean) value ? 1 : 0;
            case CHAR -> (Character) value;
            case BYTE, SHORT, INT, LONG, ENTITY -> ((Number) value).longValue();
            case FLOAT -> Float.floatToIntBits((Float) value);
            case DOUBLE -> Double.doubleToLongBits((Double) value);
        };
    }

    static Object fromWord(Shape.Scalar scalar, long word) {
        return switch (scalar) {
            case BOOLEAN -> word != 0;
            case CHAR -> (char) word;
            case BYTE -> (byte) word;
            case SHORT -> (short) word;
            case INT -> (int) word;
            case LONG, ENTITY -> word;
            case FLOAT -> Float.intBitsToFloat((int) word);
            case DOUBLE -> Double.longBitsToDouble(word);
        };
    }

    static Object newArray(Shape.Scalar element, int length) {
        return switch (element) {
            case BOOLEAN -> new boolean[length];
            case CHAR -> new char[length];
            case BYTE -> new byte[length];
            case SHORT -> new short[length];
            case INT -> new int[length];
            case LONG, ENTITY -> new long[length];
            case FLOAT -> new float[length];
            case DOUBLE -> new double[length];
        };
    }
}
