package dev.colonnade.yaml;

import dev.colonnade.ecs.internal.event.Typos;
import java.util.Collection;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Collectors;

/** Suggests what a mistyped name was meant to be. */
public final class Spelling {
    private static final int MAX_CANDIDATES = 256;
    private static final int MAX_LISTED = 48;

    private Spelling() {}

    /** A sentence for the end of a message: the nearest valid name, or the valid names if none is near. */
    public static String advice(String typed, Collection<String> valid) {
        return closest(typed, valid).map(name -> "Did you mean '" + name + "'?").orElseGet(() -> list(valid));
    }

    /** The nearest valid name, if it is near enough to have been meant. */
    public static Optional<String> closest(String typed, Collection<String> valid) {
        int tolerated = Math.max(1, (typed.length() + 1) / 3);
        return valid.stream()
                .limit(MAX_CANDIDATES)
                .filter(name -> Typos.distance(typed, name) <= tolerated)
                .min(Comparator.comparingInt(name -> Typos.distance(typed, name)));
    }

    /** How a constant is written in a file: {@code ARC_ROTATE} is {@code arcRotate}. */
    public static String of(Enum<?> constant) {
        StringBuilder name = new StringBuilder();
        boolean wordStart = false;
        for (char letter : constant.name().toCharArray()) {
            if (letter != '_') {
                name.append(wordStart ? letter : Character.toLowerCase(letter));
            }
            wordStart = letter == '_';
        }
        return name.toString();
    }

    private static String list(Collection<String> valid) {
        if (valid.isEmpty()) {
            return "There is none to choose from.";
        }
        String names = valid.stream().limit(MAX_LISTED).collect(Collectors.joining(", "));
        return "Expected one of: " + names + (valid.size() > MAX_LISTED ? ", ..." : ".");
    }
}
