package dev.colonnade.gameplay.quest;

import dev.colonnade.gameplay.text.TextLine;
import java.util.function.Function;

/**
 * A goal as a player sees it.
 *
 * @param label its words, in which {@code {name}} stands for the target
 * @param target the name of what it is about
 */
public record GoalProgress(GoalKind kind, TextLine label, TextLine target, int have, int need, boolean hasFailed) {
    public boolean isDone() {
        return have >= need && !hasFailed;
    }

    /** Its words, with each line in a language, as {@code Languages::text} gives it or {@code TextLine::source}. */
    public String words(Function<TextLine, String> language) {
        return language.apply(label).replace("{name}", language.apply(target));
    }
}
