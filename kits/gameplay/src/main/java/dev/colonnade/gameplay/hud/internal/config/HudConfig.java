package dev.colonnade.gameplay.hud.internal.config;

import dev.colonnade.gameplay.internal.config.GameSection;
import dev.colonnade.gameplay.ui.Theme;
import java.util.List;

/** A game's theme, and its top-level widgets from back to front. */
public record HudConfig(Theme theme, List<WidgetConfig> widgets) implements GameSection {
    public static final HudConfig EMPTY = new HudConfig(Theme.DEFAULT, List.of());

    public HudConfig {
        widgets = List.copyOf(widgets);
    }
}
