package dev.colonnade.gameplay.item.internal.widget;

import dev.colonnade.gameplay.item.Inventory;
import dev.colonnade.gameplay.item.ItemEvents;
import dev.colonnade.gameplay.ui.FontStyle;
import dev.colonnade.gameplay.ui.Label;
import dev.colonnade.gameplay.ui.Panel;
import dev.colonnade.gameplay.ui.UiColor;
import dev.colonnade.gameplay.ui.Widget;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** A row for each gear slot, with what is worn there. Accepting a cell takes that off. */
final class GearList extends Panel {
    private final List<StackCell> cells = new ArrayList<>();

    GearList(PlayerItems belongings) {
        super(false);
        gap(6);
        belongings
                .catalog
                .gearSlots()
                .forEach((id, slot) -> add(row(belongings, id, () -> belongings.text(slot.name()))));
        // What is worn in a slot that the game no longer has must still come off.
        Set<String> known = new HashSet<>(belongings.catalog.gearSlots().keySet());
        long[] seen = {0};
        onUpdate(() -> {
            Inventory own = belongings.own();
            if (own.stamp() != seen[0]) {
                seen[0] = own.stamp();
                for (String id : own.gear().keySet()) {
                    if (known.add(id)) {
                        add(row(belongings, id, () -> id)
                                .visibleWhen(() -> !belongings.own().worn(id).isEmpty()));
                    }
                }
            }
        });
    }

    List<StackCell> cells() {
        return cells;
    }

    private Widget row(PlayerItems belongings, String id, Supplier<String> name) {
        StackCell cell = new StackCell(belongings, () -> belongings.own().worn(id));
        cell.id("gear." + id).onClick(() -> {
            if (!cell.stack().isEmpty()) {
                belongings.request(ItemEvents.Wish.UNEQUIP, 0, cell.stack().item(), 0, id);
            }
        });
        cells.add(cell);
        return Panel.row(
                        cell,
                        new Label("")
                                .fontStyle(FontStyle.SMALL)
                                .color(UiColor.Role.MUTED)
                                .bindText(name))
                .gap(10);
    }
}
