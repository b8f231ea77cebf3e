package dev.colonnade.gameplay.item.internal.widget;

import dev.colonnade.gameplay.hud.HudContext;
import dev.colonnade.gameplay.hud.TextTemplate;
import dev.colonnade.gameplay.hud.WidgetKeys;
import dev.colonnade.gameplay.hud.WidgetPack;
import dev.colonnade.gameplay.hud.WidgetRecipe;
import dev.colonnade.gameplay.item.ItemAddedView;
import dev.colonnade.gameplay.item.ItemRefusedView;
import dev.colonnade.gameplay.item.ResourceGainedView;
import dev.colonnade.gameplay.item.internal.config.ItemCatalog;
import dev.colonnade.gameplay.item.internal.config.LootType;
import dev.colonnade.gameplay.ui.FontStyle;
import dev.colonnade.gameplay.ui.Label;
import dev.colonnade.gameplay.ui.Modal;
import dev.colonnade.gameplay.ui.Notice;
import dev.colonnade.gameplay.ui.Panel;
import dev.colonnade.mesh.Texture;
import dev.colonnade.simulation.EventBus;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The widget types of items, and the HUD's paths and notices for them. */
public final class ItemWidgets {
    public static final WidgetPack PACK = WidgetPack.named("items")
            .with("inventory", ItemWidgets::inventory)
            .with("gear", ItemWidgets::gear)
            .with("loot", ItemWidgets::loot);

    private static final int LOOT_COLUMNS = 4;
    private static final Pattern PATH_STEP = Pattern.compile("[\\p{L}\\p{M}\\p{N}_-]+");

    private ItemWidgets() {}

    /** Defines the paths and starts the notices, and adds a loot window if the game has declared none. */
    public static void start(HudContext context) {
        PlayerItems belongings = new PlayerItems(context);
        ItemCatalog catalog = belongings.catalog;
        if (catalog.isEmpty()) {
            return;
        }
        Stream.concat(catalog.items().keySet().stream(), catalog.resources().keySet().stream())
                .filter(PATH_STEP.asMatchPredicate())
                .forEach(name -> {
                    context.hud().defineNumber("count." + name, () ->
                            (double) belongings.inventories().count(belongings.player(), name));
                    context.hud().defineNumber("equipped." + name, () ->
                            (double) belongings.inventories().worn(belongings.player(), name));
                });
        if (context.ui().widgets().noneMatch(LootWindow.class::isInstance)) {
            context.ui()
                    .add(new LootWindow(belongings, context.ui().translated("Loot"), LOOT_COLUMNS).hide(), Modal.MENU);
        }
        if (catalog.outfit().notices()) {
            startNotices(belongings);
        }
    }

    private static void startNotices(PlayerItems belongings) {
        EventBus bus = belongings.engine.bus();
        bus.on(ItemAddedView.class, added -> tell(belongings, added.entity(), added.item(), added.count()));
        bus.on(
                ResourceGainedView.class,
                gained -> tell(belongings, gained.entity(), gained.resource(), gained.count()));
        bus.on(ItemRefusedView.class, refused -> {
            Notice notice = Notice.of(belongings.ui.translate(refused.refusal().words()))
                    .withType(Notice.Type.WARNING);
            if (refused.entity() == belongings.player()
                    && !belongings.ui.notices().contains(notice)) {
                belongings.ui.notify(notice);
            }
        });
    }

    private static void tell(PlayerItems belongings, long entity, String name, long count) {
        if (entity == belongings.player()) {
            LootType goods = belongings.catalog.goods(name);
            Notice notice = Notice.of(belongings.counted(goods, count)).withType(Notice.Type.SUCCESS);
            Texture icon = belongings.icon(goods);
            belongings.ui.notify(icon == null ? notice.withIcon("+") : notice.withIcon(icon));
        }
    }

    private static WidgetRecipe inventory(WidgetKeys keys) {
        Function<HudContext, Supplier<String>> title = title(keys, "Inventory");
        int columns = columns(keys, 6);
        boolean showsGear = keys.get("gear").flag(true);
        return context -> new InventoryScreen(new PlayerItems(context), title.apply(context), columns, showsGear);
    }

    private static WidgetRecipe gear(WidgetKeys keys) {
        Function<HudContext, Supplier<String>> title = title(keys, "Gear");
        return context -> {
            PlayerItems belongings = new PlayerItems(context);
            GearList gear = new GearList(belongings);
            DetailCard details = new DetailCard(belongings);
            details.watch(gear.cells());
            return Panel.column(
                            new Label("").fontStyle(FontStyle.HEADING).bindText(title.apply(context)),
                            Panel.row(gear, details).gap(20).align(Panel.Align.STRETCH))
                    .card()
                    .gap(14);
        };
    }

    private static WidgetRecipe loot(WidgetKeys keys) {
        Function<HudContext, Supplier<String>> title = title(keys, "Loot");
        int columns = columns(keys, LOOT_COLUMNS);
        if (!keys.get("modal").flag(false)) {
            keys.get("modal").error("must be true for a loot window, which is a menu at the top level");
        }
        return context -> new LootWindow(new PlayerItems(context), title.apply(context), columns);
    }

    /** Reads the keys that all three types have. */
    private static Function<HudContext, Supplier<String>> title(WidgetKeys keys, String otherwise) {
        if (keys.get("pause").flag(false)) {
            keys.get("pause").error("cannot be true here, since items change only while the game runs");
        }
        if (!keys.get("text").isPresent()) {
            return context -> context.ui().translated(otherwise);
        }
        TextTemplate text = keys.text("text");
        return context -> context.text(text);
    }

    private static int columns(WidgetKeys keys, int otherwise) {
        return keys.get("columns").isPresent() ? (int) keys.get("columns").whole(1, 12) : otherwise;
    }
}
