package dev.colonnade.gameplay.hud;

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
        @Nullable Located id, WidgetRecipe recipe, @Nullable Modal modal, boolean shown) {

    /** One that is shown from the start. */
    public static WidgetConfig of(String id, WidgetRecipe recipe) {
        return new WidgetConfig(Located.of(id), recipe, null, true);
    }

    /** A menu, which starts hidden. */
    public static WidgetConfig menu(String id, Modal modal, WidgetRecipe recipe) {
        return new WidgetConfig(Located.of(id), recipe, modal, false);
    }
}
