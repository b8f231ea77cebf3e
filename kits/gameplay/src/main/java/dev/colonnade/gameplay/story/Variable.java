package dev.colonnade.gameplay.story;

import dev.colonnade.level.config.Located;

/**
 * A named value that actions set and conditions read.
 *
 * @param initial what it holds until it is set, which also gives its type
 */
public record Variable(Located name, StoryScope scope, VariableValue initial) {
    public static Variable of(String name, StoryScope scope, VariableValue initial) {
        return new Variable(Located.of(name), scope, initial);
    }

    public VariableValue.Type type() {
        return initial.type();
    }
}
