package dev.colonnade.gameplay.internal.config;

import dev.colonnade.level.config.LevelConfig;
import java.util.List;

/** A game's levels. The IDs that they give their entities, emitters and spawn groups are the names of its objects. */
public record GameLevels(List<LevelConfig> levels) implements GameSection {
    public GameLevels {
        levels = List.copyOf(levels);
    }

    public static GameLevels of(LevelConfig... levels) {
        return new GameLevels(List.of(levels));
    }
}
