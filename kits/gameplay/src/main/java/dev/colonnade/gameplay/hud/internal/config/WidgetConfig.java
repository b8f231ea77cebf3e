package dev.colonnade.gameplay.hud.internal.config;

import dev.colonnade.gameplay.hud.WidgetRecipe;
import dev.colonnade.gameplay.ui.Modal;
import dev.colonnade.level.config.Located;
import org.jspecify.annotations.Nullable;

/**
 * A top-level widget.
 *
 * @param id null if nothing needs to name it
 * @param modal null unless it is a menu
 * @param shown at the start
 */
public record WidgetConfig(
        @Nullable Located id, WidgetRecipe recipe, @Nullable Modal modal, boolean shown) {}
