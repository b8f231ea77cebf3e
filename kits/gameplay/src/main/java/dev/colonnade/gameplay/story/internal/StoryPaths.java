package dev.colonnade.gameplay.story.internal;

import dev.colonnade.gameplay.hud.Hud;
import dev.colonnade.gameplay.story.Story;
import dev.colonnade.gameplay.story.StoryScope;
import dev.colonnade.gameplay.story.VariableValue;
import dev.colonnade.gameplay.story.internal.config.StoryConfig;
import dev.colonnade.gameplay.story.internal.config.Variable;
import java.util.function.Supplier;

/** Gives a HUD the path {@code story.NAME} for each variable of the world or of its player. */
public final class StoryPaths {
    private StoryPaths() {}

    public static void define(Hud hud, Story story, StoryConfig plan) {
        for (Variable variable : plan.variables()) {
            String name = variable.name().value();
            if (variable.scope() != StoryScope.OBJECT && name.matches("[\\p{L}\\p{M}\\p{N}_-]+")) {
                Supplier<VariableValue> value = () -> story.get(name, hud.player());
                switch (variable.type()) {
                    case NUMBER ->
                        hud.defineNumber("story." + name, () -> value.get().number());
                    case FLAG -> hud.define("story." + name, () -> value.get().isSet());
                    case TEXT -> hud.define("story." + name, () -> value.get().text());
                }
            }
        }
    }
}
