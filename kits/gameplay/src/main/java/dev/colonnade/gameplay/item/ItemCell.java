package dev.colonnade.gameplay.item;

/** A widget of the bag, the gear or the loot window that shows one stack. */
public interface ItemCell {
    /** {@link ItemStack#EMPTY} while it shows nothing. */
    ItemStack stack();
}
