package dev.colonnade.yaml;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.Optional;

/** The spellings of numbers and booleans. Each method is empty for text that is not one. */
final class Scalars {
    private static final int MAX_NUMBER_LENGTH = 100;

    private Scalars() {}

    /** Always decimal: {@code 010} is ten. */
    static Optional<BigDecimal> decimal(String text) {
        try {
            return text.length() > MAX_NUMBER_LENGTH ? Optional.empty() : Optional.of(new BigDecimal(text.strip()));
        } catch (NumberFormatException _) {
            return Optional.empty();
        }
    }

    static Optional<Float> number(String text) {
        return decimal(text).map(BigDecimal::floatValue).filter(Float::isFinite);
    }

    static Optional<Double> precise(String text) {
        return decimal(text).map(BigDecimal::doubleValue).filter(Double::isFinite);
    }

    static Optional<Long> whole(String text) {
        try {
            return decimal(text).map(BigDecimal::longValueExact);
        } catch (ArithmeticException _) {
            return Optional.empty();
        }
    }

    static Optional<Integer> integer(String text) {
        try {
            return decimal(text).map(BigDecimal::intValueExact);
        } catch (ArithmeticException _) {
            return Optional.empty();
        }
    }

    static Optional<Boolean> flag(String text) {
        return switch (text.strip().toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on", "1" -> Optional.of(true);
            case "false", "no", "off", "0" -> Optional.of(false);
            default -> Optional.empty();
        };
    }
}
