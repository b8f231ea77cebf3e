package dev.colonnade.gameplay.hud;

import dev.colonnade.gameplay.data.GameSection;
import dev.colonnade.gameplay.ui.Theme;
import java.util.List;
import java.util.stream.Stream;

/** A game's theme, and its top-level widgets from back to front. */
public record HudConfig(Theme theme, List<WidgetConfig> widgets) implements GameSection {
    public static final HudConfig EMPTY = new HudConfig(Theme.DEFAULT, List.of());

    public HudConfig {
        widgets = List.copyOf(widgets);
    }

    public HudConfig with(WidgetConfig widget) {
        return new HudConfig(
                theme, Stream.concat(widgets.stream(), Stream.of(widget)).toList());
    }

    public HudConfig withTheme(Theme value) {
        return new HudConfig(value, widgets);
    }
}
