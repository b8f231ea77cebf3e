/** Items, gear and counted resources: their definitions, and the operations that move them between bags, pick-ups and containers. */
@NullMarked
package dev.colonnade.gameplay.item;

import org.jspecify.annotations.NullMarked;
