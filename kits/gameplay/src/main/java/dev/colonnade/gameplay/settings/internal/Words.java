package dev.colonnade.gameplay.settings.internal;

import dev.colonnade.gameplay.player.Controls;
import java.util.Locale;
import java.util.Map;

/** Turns the names that a game's code uses into a player's words. */
final class Words {
    private Words() {}

    /** {@code quickSave} is "Quick save". */
    static String of(String name) {
        String spaced =
                name.replaceAll("(?<=\\p{Ll})(?=[\\p{Lu}\\d])|[_:.-]", " ").toLowerCase(Locale.ROOT);
        int first = spaced.offsetByCodePoints(0, 1);
        return spaced.substring(0, first).toUpperCase(Locale.ROOT) + spaced.substring(first);
    }

    /** {@code names} has the game's own, by action, with a minus before that of the opposite direction. */
    static String of(Keys.Row row, Map<String, String> names) {
        String own = names.get((row.opposite() ? "-" : "") + row.action());
        if (own != null) {
            return own;
        }
        return switch (row.action()) {
            case Controls.FORWARD -> row.opposite() ? "Move back" : "Move forward";
            case Controls.RIGHT -> row.opposite() ? "Move left" : "Move right";
            default -> names.getOrDefault(row.action(), of(row.action())) + (row.opposite() ? " (−)" : "");
        };
    }
}
