package dev.colonnade.ecs.internal.command;

import dev.colonnade.storage.internal.Primitive;

/** Combines a stored word with a command's operand, which is a long for whole fields and a double's bits otherwise. */
final class FieldArithmetic {
    private FieldArithmetic() {}

    static long combine(Operation operation, Primitive type, long word, long operand) {
        return switch (type) {
            case FLOAT -> Float.floatToRawIntBits((float) real(operation, Float.intBitsToFloat((int) word), operand));
            case DOUBLE -> Double.doubleToRawLongBits(real(operation, Double.longBitsToDouble(word), operand));
            default -> whole(operation, word, operand);
        };
    }

    private static long whole(Operation operation, long value, long operand) {
        return switch (operation) {
            case REDUCE_MIN -> Math.min(value, operand);
            case REDUCE_MAX -> Math.max(value, operand);
            default -> value + operand;
        };
    }

    private static double real(Operation operation, double value, long operandBits) {
        double operand = Double.longBitsToDouble(operandBits);
        return switch (operation) {
            case REDUCE_MIN -> Math.min(value, operand);
            case REDUCE_MAX -> Math.max(value, operand);
            default -> value + operand;
        };
    }
}
