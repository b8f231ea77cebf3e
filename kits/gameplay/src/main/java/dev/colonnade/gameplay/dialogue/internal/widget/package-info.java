/** The dialogue box, which shows the local player's conversation and plays its voices. */
@NullMarked
package dev.colonnade.gameplay.dialogue.internal.widget;

import org.jspecify.annotations.NullMarked;
