/** The rules of bags, gear and loot, and the state and behaviors that carriers are made of. */
@NullMarked
package dev.colonnade.gameplay.item.internal.bag;

import org.jspecify.annotations.NullMarked;
