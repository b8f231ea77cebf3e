package dev.colonnade.ecs.internal.event;

import java.util.Locale;

/** Tells how near a typed name is to a known one. */
public final class Typos {
    private static final int MAX_COMPARED = 64;

    private Typos() {}

    /**
     * Whether a name that may well be meant as it is, is more likely one slip away from another. Names that differ only in their
     * last character are not, since {@code slot1} and {@code slot2}, or {@code moveX} and {@code moveY}, are a series.
     */
    public static boolean isSlipFor(String typed, String name) {
        int last = typed.length() - 1;
        boolean series = typed.length() == name.length()
                && typed.regionMatches(0, name, 0, last)
                && !typed.equalsIgnoreCase(name);
        return !series && !typed.equals(name) && distance(typed, name) <= 1;
    }

    /** The insertions, deletions, replacements and swaps of neighbours between two names, ignoring case. */
    public static int distance(String typed, String name) {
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
