package dev.colonnade.gameplay.story.internal.config;

import dev.colonnade.gameplay.story.StoryScope;
import dev.colonnade.gameplay.story.VariableValue;
import dev.colonnade.level.config.Located;

/**
 * A named value that actions set and conditions read.
 *
 * @param initial what it holds until it is set, which also gives its type
 */
public record Variable(Located name, StoryScope scope, VariableValue initial) {
    public VariableValue.Type type() {
        return initial.type();
    }
}
