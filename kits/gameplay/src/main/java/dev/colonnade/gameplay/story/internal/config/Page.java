package dev.colonnade.gameplay.story.internal.config;

import dev.colonnade.asset.SourcePosition;
import dev.colonnade.gameplay.condition.internal.Condition;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.level.config.Located;
import org.jspecify.annotations.Nullable;

/**
 * One way for an object to be.
 *
 * @param says the dialogue that using it starts, or null
 * @param plays the clip or role that it loops, or empty
 * @param use what using it runs
 * @param source where it is written
 */
public record Page(
        Condition condition, @Nullable Located says, String plays, boolean visible, Script use, SourcePosition source) {
    public static Page when(Condition condition) {
        return new Page(condition, null, "", true, Script.NONE, SourcePosition.CODE);
    }

    /** Whether a player can do anything with the object. */
    public boolean offersUse() {
        return visible && (says != null || !use.isEmpty());
    }
}
