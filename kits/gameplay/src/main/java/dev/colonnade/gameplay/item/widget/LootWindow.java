package dev.colonnade.gameplay.item.widget;

import dev.colonnade.ecs.Entities;
import dev.colonnade.gameplay.item.Inventory;
import dev.colonnade.gameplay.item.ItemEvents;
import dev.colonnade.gameplay.ui.Button;
import dev.colonnade.gameplay.ui.Label;
import dev.colonnade.gameplay.ui.Lettering;
import dev.colonnade.gameplay.ui.Panel;
import dev.colonnade.simulation.Simulation;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What is in the container that the player has open. It shows itself for as long as that is, and hiding it closes the container. */
final class LootWindow extends Panel {
    private final Belongings belongings;
    private final Button takeAll;
    private @Nullable Simulation seenIn;
    private long seen = Entities.NONE;
    private boolean heldSomething;
    private long closedAt = -1;

    LootWindow(Belongings belongings, Supplier<String> title, int columns) {
        super(false);
        this.belongings = belongings;
        Grid grid = new Grid(
                columns,
                () -> columns * Math.max(2, Math.ceilDiv(contents().slots().size(), columns)),
                this::cell);
        DetailCard details = new DetailCard(belongings);
        details.watch(grid.cells());
        takeAll = belongings.button(
                "loot.takeAll", "Take all", () -> belongings.request(ItemEvents.Wish.TAKE_ALL, 0, "", 0, ""));
        card().gap(14)
                .add(
                        new Label("").lettering(Lettering.HEADING).bindText(title),
                        Panel.row(grid, details).gap(20).align(Align.STRETCH),
                        Panel.row(
                                takeAll.grow(),
                                belongings
                                        .button("loot.close", "Close", this::hide)
                                        .grow()));
        belongings.engine.onEveryFrame(_ -> follow());
    }

    private Inventory contents() {
        return belongings.inventories().of(belongings.container());
    }

    private ItemCell cell(int slot) {
        ItemCell cell = new ItemCell(belongings, () -> contents().slot(slot));
        cell.id("loot." + slot).onClick(() -> {
            if (!cell.stack().isEmpty()) {
                belongings.request(
                        ItemEvents.Wish.TAKE,
                        slot,
                        cell.stack().item(),
                        cell.stack().count(),
                        "");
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
