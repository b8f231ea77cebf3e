package dev.colonnade.gameplay.lint;

import dev.colonnade.gameplay.data.Section;
import dev.colonnade.level.config.Located;
import java.util.List;

/**
 * What the check of a whole game cannot tell from its data.
 *
 * @param byCode the variables and quests that the game's Java reads, sets or moves on
 * @param isServerGame whether several players share its levels on a server
 */
public record LintOptions(List<Located> byCode, boolean isServerGame) implements Section {
    public static final LintOptions DEFAULTS = new LintOptions(List.of(), false);

    public LintOptions {
        byCode = List.copyOf(byCode);
    }

    boolean isByCode(Located name) {
        return byCode.stream().anyMatch(each -> each.value().equals(name.value()));
    }
}
