package dev.colonnade.gameplay.item.internal.widget;

import dev.colonnade.ecs.Entities;
import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.actor.PlayerLookup;
import dev.colonnade.gameplay.hud.HudContext;
import dev.colonnade.gameplay.item.BagSettingsLookup;
import dev.colonnade.gameplay.item.Inventories;
import dev.colonnade.gameplay.item.Inventory;
import dev.colonnade.gameplay.item.ItemEvents;
import dev.colonnade.gameplay.item.ItemRequestEmitter;
import dev.colonnade.gameplay.item.internal.bag.LooterStateLookup;
import dev.colonnade.gameplay.item.internal.config.ItemCatalog;
import dev.colonnade.gameplay.item.internal.config.LootType;
import dev.colonnade.gameplay.language.Language;
import dev.colonnade.gameplay.language.Languages;
import dev.colonnade.gameplay.text.TextLine;
import dev.colonnade.gameplay.ui.Button;
import dev.colonnade.gameplay.ui.FontStyle;
import dev.colonnade.gameplay.ui.Label;
import dev.colonnade.gameplay.ui.Ui;
import dev.colonnade.gameplay.ui.UiColor;
import dev.colonnade.level.config.Located;
import dev.colonnade.mesh.Texture;
import dev.colonnade.simulation.Simulation;
import org.jspecify.annotations.Nullable;

/** The HUD's player's items as its widgets see them, and the way by which they ask for a change. */
final class PlayerItems {
    private record Bound(
            Simulation simulation,
            Inventories inventories,
            LooterStateLookup looting,
            BagSettingsLookup packing,
            PlayerLookup players) {}

    final ItemCatalog catalog;
    final Engine engine;
    final Ui ui;

    private final HudContext context;
    private final Languages languages;
    private @Nullable Bound bound;

    PlayerItems(HudContext context) {
        this.context = context;
        engine = context.engine();
        ui = context.ui();
        languages = context.service(Languages.class);
        catalog = engine.simulation().service(ItemCatalog.class);
    }

    long player() {
        return context.hud().player();
    }

    Inventories inventories() {
        return bound().inventories;
    }

    Inventory own() {
        return inventories().of(player());
    }

    /** The one that the player has open, or {@link Entities#NONE}. */
    long container() {
        return bound().looting.has(player()) ? bound().looting.container(player()) : Entities.NONE;
    }

    /** Those of the bag, and any beyond it that hold something. */
    int slots() {
        int size = catalog.outfit()
                .sizeOf(bound().packing.has(player()) ? bound().packing.bagSize(player()) : 0);
        return Math.max(size, own().slots().size());
    }

    /** The arguments are those of an {@link ItemEvents.ItemRequest}. */
    void request(ItemEvents.Wish wish, int slot, String item, int number, String name) {
        if (bound().players.has(player())) {
            engine.simulation()
                    .emitter(ItemRequestEmitter.class)
                    .emit(bound().players.index(player()), wish, slot, item, number, name);
        }
    }

    String text(TextLine line) {
        return languages.text(line);
    }

    /** Such as "Ruby × 2", or the name alone for one. */
    String counted(LootType goods, long count) {
        return text(goods.name()) + (count > 1 ? " × " + count : "");
    }

    Language language() {
        return languages.current();
    }

    /** A label with some of the kit's own words. */
    Label label(String words, FontStyle lettering, UiColor ink) {
        Label label = new Label(words).fontStyle(lettering).color(ink);
        label.bindText(ui.translated(words));
        return label;
    }

    Button button(String id, String words, Runnable action) {
        Button button = new Button(words, action);
        button.bindText(ui.translated(words)).id(id);
        return button;
    }

    @Nullable
    Texture icon(LootType goods) {
        Located icon = goods.look().icon();
        return icon == null ? null : context.texture(icon);
    }

    private Bound bound() {
        Simulation now = engine.simulation();
        if (bound == null || !bound.simulation.equals(now)) {
            bound = new Bound(
                    now,
                    now.service(Inventories.class),
                    now.access(LooterStateLookup.class),
                    now.access(BagSettingsLookup.class),
                    now.access(PlayerLookup.class));
        }
        return bound;
    }
}
