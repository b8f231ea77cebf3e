package dev.colonnade.gameplay.internal.config;

import dev.colonnade.level.config.Located;
import java.util.List;

/**
 * What the check of a whole game cannot tell from its data.
 *
 * @param byCode the variables and quests that the game's Java reads, sets or moves on
 * @param isServerGame whether several players share its levels on a server
 */
public record CheckConfig(List<Located> byCode, boolean isServerGame) implements GameSection {
    public static final CheckConfig DEFAULTS = new CheckConfig(List.of(), false);

    public CheckConfig {
        byCode = List.copyOf(byCode);
    }
}
