package dev.colonnade.gameplay.hud.internal;

import dev.colonnade.gameplay.hud.HudContext;
import dev.colonnade.gameplay.hud.ValuePath;
import dev.colonnade.gameplay.hud.WidgetRecipe;
import dev.colonnade.gameplay.hud.internal.config.WidgetConfig;
import dev.colonnade.gameplay.internal.check.Checker;
import dev.colonnade.gameplay.ui.Widget;
import java.util.List;
import java.util.function.Consumer;

/**
 * The recipe of a top-level widget, with what a file has told of it.
 *
 * @param paths those that it reads, which are tried whenever a level starts, so that a wrong one is reported before it is seen
 * @param checks declare the IDs inside it, and refer to the names that it uses
 */
public record DeclaredRecipe(WidgetRecipe recipe, List<ValuePath> paths, List<Consumer<Checker>> checks)
        implements WidgetRecipe {
    /** Nothing is known of one that was made in code. */
    static DeclaredRecipe of(WidgetConfig widget) {
        return widget.recipe() instanceof DeclaredRecipe declared
                ? declared
                : new DeclaredRecipe(widget.recipe(), List.of(), List.of());
    }

    @Override
    public Widget build(HudContext context) {
        return recipe.build(context);
    }
}
