package dev.colonnade.gameplay.hud;

import dev.colonnade.gameplay.data.Checker;
import dev.colonnade.gameplay.data.GameSection;
import dev.colonnade.gameplay.data.NameKind;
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

    @Override
    public void check(Checker checker) {
        for (WidgetConfig widget : widgets) {
            if (widget.id() != null) {
                checker.declare(NameKind.WIDGET, widget.id());
            }
            widget.paths().forEach(path -> path.check(checker));
            widget.checks().forEach(check -> check.accept(checker));
        }
    }
}
