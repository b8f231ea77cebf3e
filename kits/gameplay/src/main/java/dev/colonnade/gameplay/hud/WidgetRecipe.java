package dev.colonnade.gameplay.hud;

import dev.colonnade.gameplay.ui.Widget;

/** Makes a widget, anew for each engine and each row of a list. */
@FunctionalInterface
public interface WidgetRecipe {
    Widget build(HudContext context);
}
