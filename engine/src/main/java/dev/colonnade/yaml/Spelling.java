package dev.colonnade.yaml;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** Suggests what a mistyped name was meant to be. */
public final class Spelling {
    private static final int MAX_COMPARED = 64;
    private static final int MAX_CANDIDATES = 256;
    private static final int MAX_LISTED = 32;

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
                .filter(name -> distance(typed, name) <= tolerated)
                .min(Comparator.comparingInt(name -> distance(typed, name)));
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

    /** The insertions, deletions, replacements and swaps of neighbours between two names, ignoring case. */
    private static int distance(String typed, String name) {
        if (typed.length() > MAX_COMPARED || name.length() > MAX_COMPARED) {
            return Integer.MAX_VALUE;
        }
        char[] a = typed.toLowerCase(Locale.ROOT).toCharArray();
        char[] b = name.toLowerCase(Locale.ROOT).toCharArray();
        int[][] cost = new int[a.length + 1][b.length + 1];
        for (int i = 0; i <= a.length; i++) {
            for (int j = 0; j <= b.length; j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int replace = cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
                cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length][b.length];
    }
}
