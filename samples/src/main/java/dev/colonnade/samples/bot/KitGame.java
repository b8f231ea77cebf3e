package dev.colonnade.samples.bot;

import dev.colonnade.gameplay.Gameplay;
import dev.colonnade.launcher.Game;

/** A sample on the gameplay kit, which a bot can drive. */
public interface KitGame extends Game {
    /** The kit at work, once the game has started. */
    Gameplay gameplay();
}
