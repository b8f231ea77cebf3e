package dev.colonnade.gameplay.hud;

import dev.colonnade.gameplay.data.Checker;
import dev.colonnade.gameplay.data.NameKind;
import dev.colonnade.gameplay.data.Section;
import dev.colonnade.gameplay.ui.Theme;
import java.util.List;
import java.util.stream.Stream;

/** A game's theme, and its top-level widgets from back to front. */
public record HudPlan(Theme theme, List<WidgetPlan> widgets) implements Section {
    public static final HudPlan EMPTY = new HudPlan(Theme.DEFAULT, List.of());

    public HudPlan {
        widgets = List.copyOf(widgets);
    }

    public HudPlan with(WidgetPlan widget) {
        return new HudPlan(
                theme, Stream.concat(widgets.stream(), Stream.of(widget)).toList());
    }

    public HudPlan withTheme(Theme value) {
        return new HudPlan(value, widgets);
    }

    @Override
    public void check(Checker checker) {
        for (WidgetPlan widget : widgets) {
            if (widget.id() != null) {
                checker.declare(NameKind.WIDGET, widget.id());
            }
            widget.paths().forEach(path -> path.check(checker));
            widget.checks().forEach(check -> check.accept(checker));
        }
    }
}
