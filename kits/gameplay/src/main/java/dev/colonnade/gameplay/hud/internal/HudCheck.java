package dev.colonnade.gameplay.hud.internal;

import dev.colonnade.gameplay.data.NameKind;
import dev.colonnade.gameplay.hud.ValuePath;
import dev.colonnade.gameplay.hud.internal.config.HudConfig;
import dev.colonnade.gameplay.hud.internal.config.WidgetConfig;
import dev.colonnade.gameplay.internal.PathRoots;
import dev.colonnade.gameplay.internal.check.Checker;
import dev.colonnade.level.config.Located;

/** Checks the names that a game's widgets declare and use. */
public final class HudCheck {
    private HudCheck() {}

    public static void check(HudConfig config, Checker checker) {
        for (WidgetConfig widget : config.widgets()) {
            if (widget.id() != null) {
                checker.declare(NameKind.WIDGET, widget.id());
            }
            DeclaredRecipe.of(widget).paths().forEach(path -> check(path, checker));
            DeclaredRecipe.of(widget).checks().forEach(check -> check.accept(checker));
        }
    }

    /** Notes it, and refers to the entity, widget or variable that it names. */
    private static void check(ValuePath path, Checker checker) {
        checker.note(path);
        if (path.steps().getFirst().equals(PathRoots.ENTITY)) {
            checker.refer(NameKind.OBJECT, new Located(path.steps().get(1), path.source()));
        } else if (path.steps().getFirst().equals("story") && path.steps().size() == 2) {
            checker.refer(NameKind.VARIABLE, new Located(path.steps().get(1), path.source()));
        } else if (path.steps().getFirst().equals(PathRoots.WIDGET)) {
            checker.refer(NameKind.WIDGET, new Located(path.steps().get(1), path.source()));
        }
    }
}
