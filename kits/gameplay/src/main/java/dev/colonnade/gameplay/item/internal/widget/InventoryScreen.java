package dev.colonnade.gameplay.item.internal.widget;

import dev.colonnade.gameplay.item.Inventory;
import dev.colonnade.gameplay.item.ItemEvents;
import dev.colonnade.gameplay.item.internal.config.LootType;
import dev.colonnade.gameplay.ui.FontStyle;
import dev.colonnade.gameplay.ui.Image;
import dev.colonnade.gameplay.ui.Label;
import dev.colonnade.gameplay.ui.Panel;
import dev.colonnade.gameplay.ui.UiColor;
import dev.colonnade.gameplay.ui.UiCommand;
import dev.colonnade.gameplay.ui.Widget;
import dev.colonnade.mesh.Texture;
import java.util.function.Supplier;
import java.util.stream.Gatherers;

/** The bag as a grid, between the gear and the details, over the resources. */
final class InventoryScreen extends Panel {
    private final PlayerItems belongings;
    private final Grid grid;

    /** The slot that is being moved, or -1. */
    private int moving = -1;

    InventoryScreen(PlayerItems belongings, Supplier<String> title, int columns, boolean showsGear) {
        super(false);
        this.belongings = belongings;
        grid = new Grid(columns, belongings::slots, this::cell);
        DetailCard details = new DetailCard(belongings);
        details.watch(grid.cells());
        Panel body = Panel.row(grid).gap(20).align(Align.STRETCH);
        if (showsGear) {
            GearList gear = new GearList(belongings);
            details.watch(gear.cells());
            body.add(gear);
        }
        Widget hint = belongings
                .label("Choose a slot", FontStyle.SMALL, UiColor.Role.ACCENT)
                .visibleWhen(() -> moving >= 0);
        Widget heading =
                new Label("").fontStyle(FontStyle.HEADING).bindText(title).grow();
        card().gap(14).add(Panel.row(heading, hint), body.add(details), purse());
        belongings.engine.onEveryFrame(_ -> {
            if (moving >= 0 && (!isVisible() || belongings.own().slot(moving).isEmpty())) {
                lift(-1);
            }
        });
    }

    @Override
    protected boolean handle(UiCommand command) {
        if (command == UiCommand.CANCEL && moving >= 0) {
            lift(-1);
            return true;
        }
        return super.handle(command);
    }

    private StackCell cell(int slot) {
        StackCell cell = new StackCell(belongings, () -> belongings.own().slot(slot));
        cell.id("bag." + slot).onClick(() -> {
            if (moving >= 0 && moving != slot) {
                belongings.request(
                        ItemEvents.Wish.MOVE,
                        moving,
                        belongings.own().slot(moving).item(),
                        slot,
                        "");
            } else if (moving < 0 && !cell.stack().isEmpty()) {
                ItemMenu.open(belongings, slot, cell, () -> lift(slot));
            }
            lift(-1);
        });
        return cell;
    }

    private void lift(int slot) {
        moving = slot;
        for (int i = 0; i < grid.cells().size(); i++) {
            grid.cells().get(i).lifted = i == slot;
        }
    }

    /** The resources that the player has any of, in as many rows as they need. */
    private Widget purse() {
        Panel rows = Panel.column();
        Inventory[] shown = {Inventory.EMPTY};
        return rows.onUpdate(() -> {
            Inventory own = belongings.own();
            if (own.stamp() == shown[0].stamp()) {
                return;
            }
            shown[0] = own;
            rows.clear();
            own.resources().entrySet().stream()
                    .map(held -> amount(belongings.catalog.goods(held.getKey()), held.getValue()))
                    .gather(Gatherers.windowFixed(4))
                    .forEach(some ->
                            rows.add(Panel.row(some.toArray(Widget[]::new)).gap(24)));
        });
    }

    private Widget amount(LootType resource, int count) {
        Texture icon = belongings.icon(resource);
        return Panel.row(
                icon == null ? new Label("●").color(UiColor.of(resource.look().color())) : new Image(icon).size(24, 24),
                new Label("").color(UiColor.Role.MUTED).bindText(() -> belongings.text(resource.name())),
                new Label(Integer.toString(count)).fontStyle(FontStyle.PLAIN.withBold(true)));
    }
}
