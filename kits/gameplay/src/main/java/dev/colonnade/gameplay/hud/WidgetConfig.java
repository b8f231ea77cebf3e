package dev.colonnade.gameplay.hud;

import dev.colonnade.gameplay.data.Checker;
import dev.colonnade.gameplay.ui.Modal;
import dev.colonnade.level.config.Located;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A top-level widget.
 *
 * @param id null if nothing needs to name it
 * @param modal null unless it is a menu
 * @param shown at the start
 * @param paths those that it reads, which are tried whenever a level starts, so that a wrong one is reported before it is seen
 * @param checks declare the IDs inside it, and refer to the names that it uses
 */
public record WidgetConfig(
        @Nullable Located id,
        WidgetRecipe recipe,
        @Nullable Modal modal,
        boolean shown,
        List<ValuePath> paths,
        List<Consumer<Checker>> checks) {
    public WidgetConfig {
        paths = List.copyOf(paths);
        checks = List.copyOf(checks);
    }

    /** One that is shown from the start. */
    public static WidgetConfig of(String id, WidgetRecipe recipe) {
        return new WidgetConfig(Located.of(id), recipe, null, true, List.of(), List.of());
    }

    /** A menu, which starts hidden. */
    public static WidgetConfig menu(String id, Modal modal, WidgetRecipe recipe) {
        return new WidgetConfig(Located.of(id), recipe, modal, false, List.of(), List.of());
    }
}
