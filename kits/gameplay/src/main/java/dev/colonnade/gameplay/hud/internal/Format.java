package dev.colonnade.gameplay.hud.internal;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** How a template writes a value: what follows the colon in its braces. */
record Format(String name) {
    private static final List<String> NAMES = List.of("", "0", "1", "2", "3", "%", "time", "count", "translated");

    static Format parse(String name) {
        if (!NAMES.contains(name)) {
            throw new IllegalArgumentException("'" + name + "' is not a format. Expected one of: "
                    + String.join(", ", NAMES.subList(1, NAMES.size())) + ".");
        }
        return new Format(name);
    }

    /** A number itself, 1 for true, the size of a list or map, and otherwise 0. */
    static double number(@Nullable Object value) {
        if (value instanceof Number number) {
            return number.doubleValue();
        } else if (value instanceof Collection<?> list) {
            return list.size();
        } else if (value instanceof Map<?, ?> map) {
            return map.size();
        }
        return Boolean.TRUE.equals(value) ? 1 : 0;
    }

    boolean translates() {
        return name.equals("translated");
    }

    String write(@Nullable Object value) {
        if (name.equals("count")) {
            return rounded(number(value), 0);
        }
        return switch (value) {
            case null -> "";
            case Long whole when name.isEmpty() -> whole.toString();
            case Number number -> write(number.doubleValue());
            case List<?> list -> list.stream().map(this::write).collect(Collectors.joining(", "));
            default -> value.toString();
        };
    }

    private String write(double number) {
        return switch (name) {
            case "", "translated" -> rounded(number, 0);
            case "%" -> rounded(100 * number, 0) + "%";
            case "time" -> {
                long seconds = (long) Math.max(0, number);
                yield String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
            }
            default -> rounded(number, Integer.parseInt(name));
        };
    }

    private static String rounded(double number, int decimals) {
        return Double.isFinite(number)
                ? BigDecimal.valueOf(number)
                        .setScale(decimals, RoundingMode.HALF_UP)
                        .toPlainString()
                : String.valueOf(number);
    }
}
