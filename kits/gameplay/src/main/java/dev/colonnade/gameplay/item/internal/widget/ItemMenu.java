package dev.colonnade.gameplay.item.internal.widget;

import dev.colonnade.gameplay.item.ItemEvents;
import dev.colonnade.gameplay.item.ItemStack;
import dev.colonnade.gameplay.item.internal.config.ItemType;
import dev.colonnade.gameplay.ui.Anchor;
import dev.colonnade.gameplay.ui.Button;
import dev.colonnade.gameplay.ui.Modal;
import dev.colonnade.gameplay.ui.Panel;
import dev.colonnade.gameplay.ui.Rect;
import dev.colonnade.gameplay.ui.Size;
import dev.colonnade.level.config.Located;

/** The choices for one slot of the bag, which pop up beside its cell. */
final class ItemMenu extends Panel {
    private static final float WIDTH = 230;

    /** About what a button takes, to keep the menu inside the window. */
    private static final float ROW_HEIGHT = 48;

    private final PlayerItems belongings;
    private final int slot;
    private final ItemStack stack;

    private ItemMenu(PlayerItems belongings, int slot, ItemStack stack) {
        super(false);
        this.belongings = belongings;
        this.slot = slot;
        this.stack = stack;
    }

    /** @param move starts the choice of another slot */
    static void open(PlayerItems belongings, int slot, StackCell cell, Runnable move) {
        ItemMenu menu = new ItemMenu(belongings, slot, cell.stack());
        menu.offerChoices(move);
        Rect at = cell.bounds();
        float scale = at.height() / StackCell.SIDE;
        float lowest = belongings.engine.viewport().height() / scale
                - ROW_HEIGHT * menu.children().size()
                - 32;
        menu.card().padding(8).gap(4).width(Size.of(WIDTH));
        float left = at.centerX() / scale + StackCell.SIDE / 2 + 2;
        float top = at.centerY() / scale - StackCell.SIDE / 2;
        menu.anchor(Anchor.TOP_LEFT, left, Math.max(0, Math.min(lowest, top)));
        belongings.ui.popUp(menu, Modal.MENU.withDims(false), () -> {});
    }

    private void offerChoices(Runnable move) {
        ItemType type = belongings.catalog.item(stack.item());
        if (!type.onUse().isEmpty()) {
            offer("use", words("Use"), () -> ask(ItemEvents.Wish.USE, 0, ""));
        }
        if (type.slot() != null) {
            offer("equip", words("Equip"), () -> ask(ItemEvents.Wish.EQUIP, 0, ""));
        }
        belongings.catalog.augmentations().forEach((id, augmentation) -> {
            Located cost = augmentation.item();
            if (cost != null
                    && belongings.own().slotOf(cost.value()) >= 0
                    && augmentation.fits(type)
                    && stack.augmentations().size() < type.augmentationSlots()) {
                offer(
                        "augment." + id,
                        "◆ " + belongings.text(augmentation.name()),
                        () -> ask(ItemEvents.Wish.AUGMENT, 0, id));
            }
        });
        offer("move", words("Move"), move);
        offer("drop", words("Drop"), () -> ask(ItemEvents.Wish.DROP, 1, ""));
        if (stack.count() > 1) {
            offer("dropAll", words("Drop all"), () -> ask(ItemEvents.Wish.DROP, stack.count(), ""));
        }
        offer("cancel", words("Cancel"), () -> {});
    }

    private String words(String source) {
        return belongings.ui.translate(source);
    }

    private void offer(String id, String text, Runnable action) {
        add(new Button(text, action).onClick(this::hide).id("item." + id));
    }

    private void ask(ItemEvents.Wish wish, int number, String name) {
        belongings.request(wish, slot, stack.item(), number, name);
    }
}
