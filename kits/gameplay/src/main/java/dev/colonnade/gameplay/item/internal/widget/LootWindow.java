package dev.colonnade.gameplay.item.internal.widget;

import dev.colonnade.ecs.Entities;
import dev.colonnade.gameplay.item.Inventory;
import dev.colonnade.gameplay.item.ItemEvents;
import dev.colonnade.gameplay.ui.Button;
import dev.colonnade.gameplay.ui.FontStyle;
import dev.colonnade.gameplay.ui.Label;
import dev.colonnade.gameplay.ui.Panel;
import dev.colonnade.gameplay.ui.UiColor;
import dev.colonnade.simulation.Simulation;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What is in the container that the player has open, beside its bag. It shows itself for as long as that is, and hiding it closes the container. */
final class LootWindow extends Panel {
    /** Of the container and the bag together, which is what fits a window of 1280. */
    private static final int COLUMNS = 10;

    private final PlayerItems belongings;
    private final Button takeAll;
    private @Nullable Simulation seenIn;
    private long seen = Entities.NONE;
    private boolean heldSomething;
    private long closedAt = -1;

    LootWindow(PlayerItems belongings, Supplier<String> title, int columns) {
        super(false);
        this.belongings = belongings;
        Grid grid = new Grid(
                columns,
                () -> columns * Math.max(2, Math.ceilDiv(contents().slots().size(), columns)),
                slot -> cell("loot.", slot, this::contents, ItemEvents.Wish.TAKE));
        Grid bag = new Grid(
                Math.max(2, COLUMNS - columns),
                belongings::slots,
                slot -> cell("loot.bag.", slot, belongings::own, ItemEvents.Wish.PUT));
        DetailCard details = new DetailCard(belongings);
        details.watch(grid.cells());
        details.watch(bag.cells());
        takeAll = belongings.button(
                "loot.takeAll", "Take all", () -> belongings.request(ItemEvents.Wish.TAKE_ALL, 0, "", 0, ""));
        Panel theirs = Panel.column(
                new Label("").fontStyle(FontStyle.HEADING).bindText(title),
                grid.grow(),
                Panel.row(
                        takeAll.grow(),
                        belongings.button("loot.close", "Close", this::hide).grow()));
        Panel mine = Panel.column(belongings.label("Inventory", FontStyle.HEADING, UiColor.Role.TEXT), bag);
        card().add(Panel.row(theirs.gap(14), details, mine.gap(14)).gap(20).align(Align.STRETCH));
        belongings.engine.onEveryFrame(_ -> follow());
    }

    private Inventory contents() {
        return belongings.inventories().of(belongings.container());
    }

    private StackCell cell(String prefix, int slot, Supplier<Inventory> holder, ItemEvents.Wish wish) {
        StackCell cell = new StackCell(belongings, () -> holder.get().slot(slot));
        cell.id(prefix + slot).onClick(() -> {
            if (!cell.stack().isEmpty()) {
                belongings.request(wish, slot, cell.stack().item(), cell.stack().count(), "");
            }
        });
        return cell;
    }

    private void follow() {
        Simulation simulation = belongings.engine.simulation();
        long container = belongings.container();
        boolean isEmpty = contents().stamp() == 0;
        if (container != seen || !simulation.equals(seenIn)) {
            seen = container;
            seenIn = simulation;
            setShown(container != Entities.NONE);
            if (isShown()) {
                belongings.ui.focus(takeAll);
            }
        } else if (container == Entities.NONE || (heldSomething && isEmpty)) {
            hide();
        }
        heldSomething = !isEmpty;
        // Once for each step, since a rollback may undo the closing.
        if (container != Entities.NONE && !isShown() && closedAt != simulation.tick()) {
            closedAt = simulation.tick();
            belongings.request(ItemEvents.Wish.CLOSE, 0, "", 0, "");
        }
    }
}
