package dev.colonnade.gameplay.hud;

import dev.colonnade.yaml.YamlValue;

/** A kind of widget that a game's file can name as a {@code type}. */
@FunctionalInterface
public interface WidgetType {
    /**
     * Reads the type's own keys; any that it does not ask for is an error. It objects to a value with {@link YamlValue#error}, and not
     * by throwing. The keys are valid only during this call, so the recipe must not use them.
     */
    WidgetRecipe read(WidgetKeys keys);
}
