package dev.colonnade.gameplay.cinematic.internal.config;

import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.level.config.Located;
import dev.colonnade.scene.Vector3;
import org.jspecify.annotations.Nullable;

/**
 * A point that a shot is taken from or looks at.
 *
 * @param object the ID of the entity that it moves with, or {@link GameAction#PLAYER}; null for a point of the world
 * @param offset from that entity along the world's axes, or else the absolute place
 */
public record ShotPoint(@Nullable Located object, Vector3 offset) {
    public static ShotPoint at(float x, float y, float z) {
        return new ShotPoint(null, new Vector3(x, y, z));
    }
}
