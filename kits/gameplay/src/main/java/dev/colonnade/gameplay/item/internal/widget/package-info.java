/** The inventory, the gear list and the loot window. They follow the state of items, and change it only by requests. */
@NullMarked
package dev.colonnade.gameplay.item.internal.widget;

import org.jspecify.annotations.NullMarked;
