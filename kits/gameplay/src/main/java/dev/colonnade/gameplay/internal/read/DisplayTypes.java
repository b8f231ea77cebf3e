package dev.colonnade.gameplay.internal.read;

import dev.colonnade.gameplay.hud.HudContext;
import dev.colonnade.gameplay.hud.TextTemplate;
import dev.colonnade.gameplay.hud.ValuePath;
import dev.colonnade.gameplay.hud.WidgetKeys;
import dev.colonnade.gameplay.hud.WidgetPack;
import dev.colonnade.gameplay.hud.WidgetRecipe;
import dev.colonnade.gameplay.hud.internal.PathCondition;
import dev.colonnade.gameplay.player.Controls;
import dev.colonnade.gameplay.ui.Bar;
import dev.colonnade.gameplay.ui.Crosshair;
import dev.colonnade.gameplay.ui.FontStyle;
import dev.colonnade.gameplay.ui.Image;
import dev.colonnade.gameplay.ui.Label;
import dev.colonnade.gameplay.ui.Panel;
import dev.colonnade.gameplay.ui.Prompt;
import dev.colonnade.gameplay.ui.ScrollList;
import dev.colonnade.gameplay.ui.UiColor;
import dev.colonnade.level.config.Located;
import dev.colonnade.overlay.TextStyle;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Function;

/** The widget types that show things. */
final class DisplayTypes {
    static final WidgetPack PACK = WidgetPack.named("standard")
            .with("label", DisplayTypes::label)
            .with("bar", DisplayTypes::bar)
            .with("image", DisplayTypes::image)
            .with("panel", DisplayTypes::panel)
            .with("list", DisplayTypes::list)
            .with("crosshair", DisplayTypes::crosshair)
            .with("prompt", DisplayTypes::prompt);

    private enum Direction {
        COLUMN,
        ROW
    }

    private DisplayTypes() {}

    private static WidgetRecipe label(WidgetKeys keys) {
        TextTemplate text = keys.text("text");
        UiColor color = keys.color("color", UiColor.Role.TEXT);
        FontStyle lettering = FontStyle.PLAIN
                .withSize(Values.between(keys.get("size"), 4, FontStyle.MAX_SIZE, 0))
                .withBold(keys.get("bold").flag(false))
                .withAlign(Values.choice(keys.get("align"), TextStyle.Align.LEFT));
        return context -> new Label("").fontStyle(lettering).color(color).bindText(context.text(text));
    }

    private static WidgetRecipe bar(WidgetKeys keys) {
        TextTemplate text = keys.text("text");
        UiColor color = keys.color("color", UiColor.Role.ACCENT);
        boolean bound = keys.get("value").isPresent();
        Function<HudContext, DoubleSupplier> value = amount(keys, "value", 0);
        Function<HudContext, DoubleSupplier> max = amount(keys, "max", 1);
        if (!bound && keys.get("max").isPresent()) {
            keys.get("max").error("needs a 'value'");
        }
        return context -> {
            Bar bar = new Bar().color(color);
            if (bound) {
                DoubleSupplier now = value.apply(context);
                DoubleSupplier most = max.apply(context);
                bar.onUpdate(() -> bar.set(now.getAsDouble(), most.getAsDouble()));
            }
            return bar.bindText(context.text(text));
        };
    }

    /** A number, or a path to one. */
    private static Function<HudContext, DoubleSupplier> amount(WidgetKeys keys, String key, float otherwise) {
        if (keys.get(key).text("0").matches("[-+.\\d].*")) {
            float number = keys.get(key).number(otherwise);
            return _ -> () -> number;
        }
        ValuePath path = keys.path(key);
        return context -> context.number(path);
    }

    private static WidgetRecipe image(WidgetKeys keys) {
        Located file = keys.file("url");
        UiColor tint = keys.color("color", UiColor.of(0xFFFFFFFF));
        return context -> new Image(context.texture(file)).tint(tint);
    }

    private static WidgetRecipe crosshair(WidgetKeys keys) {
        UiColor color = keys.color("color", UiColor.Role.TEXT);
        return _ -> new Crosshair().color(color);
    }

    private static WidgetRecipe prompt(WidgetKeys keys) {
        Located action = Values.optional(keys.get("action"), Located::read);
        TextTemplate text = keys.text("text");
        if (action != null) {
            return context -> {
                context.expectInput(action);
                return new Prompt(action.value(), "").bindText(context.text(text));
            };
        }
        TextTemplate shown = text.text().isEmpty() ? TextTemplate.of("{interaction.prompt}") : text;
        PathCondition usable =
                PathCondition.parse("interaction.prompt", keys.get("type").position());
        return context ->
                new Prompt(Controls.INTERACT, "").bindText(context.text(shown)).visibleWhen(usable.in(context));
    }

    private static WidgetRecipe panel(WidgetKeys keys) {
        boolean row = Values.choice(keys.get("direction"), Direction.COLUMN) == Direction.ROW;
        Consumer<Panel> style = style(keys, row);
        Function<HudContext, Consumer<Panel>> content = content(keys);
        return context -> {
            Panel panel = row ? Panel.row() : Panel.column();
            style.andThen(content.apply(context)).accept(panel);
            return panel;
        };
    }

    private static WidgetRecipe list(WidgetKeys keys) {
        Consumer<Panel> style = style(keys, false);
        Function<HudContext, Consumer<Panel>> content = content(keys);
        return context -> {
            ScrollList list = new ScrollList();
            style.andThen(content.apply(context)).accept(list);
            return list;
        };
    }

    private static Consumer<Panel> style(WidgetKeys keys, boolean row) {
        boolean card = keys.get("card").flag(false);
        UiColor none = UiColor.of(0);
        UiColor background = keys.color("background", card ? UiColor.Role.PANEL : none);
        float gap = Values.between(keys.get("gap"), 0, 10_000, 8);
        float padding = Values.between(keys.get("padding"), 0, 10_000, card ? 20 : 0);
        Panel.Align align = Values.choice(keys.get("align"), row ? Panel.Align.CENTER : Panel.Align.STRETCH);
        Panel.Align justify = Values.choice(keys.get("justify"), Panel.Align.START);
        return panel -> (card ? panel.card() : panel)
                .background(background.equals(none) ? null : background)
                .gap(gap)
                .padding(padding)
                .align(align)
                .justify(justify);
    }

    private static Function<HudContext, Consumer<Panel>> content(WidgetKeys keys) {
        List<WidgetRecipe> children = keys.children("children");
        if (!keys.get("items").isPresent() && !keys.get("row").isPresent()) {
            return context -> panel -> children.forEach(child -> panel.add(child.build(context)));
        } else if (!children.isEmpty()) {
            keys.get("children").error("cannot be given beside 'items'");
        }
        ValuePath items = keys.path("items");
        WidgetRecipe row = keys.row("row");
        return context -> panel -> context.bindRows(panel, items, row);
    }
}
