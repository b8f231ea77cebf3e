package dev.colonnade.gameplay.character;

import dev.colonnade.ecs.Component;
import org.jspecify.annotations.Nullable;

/** One character's own choices. Each that is null follows the game's {@code characterMotion}. */
@Component("motion")
public record MotionOverrides(
        @Nullable Boolean feet,
        @Nullable Boolean look,
        @Nullable Boolean footsteps) {}
