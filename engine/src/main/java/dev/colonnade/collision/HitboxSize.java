package dev.colonnade.collision;

import dev.colonnade.ecs.State;

/**
 * The size in metres of a {@link Hitbox}, along the world's axes and around the entity's place. It neither turns nor scales.
 * All zero, as by default, stands for the box around the entity's mesh.
 */
@State
public record HitboxSize(float hitboxWidth, float hitboxHeight, float hitboxDepth) {

    static boolean isGiven(float width, float height, float depth) {
        return width != 0 || height != 0 || depth != 0;
    }

    static void check(float width, float height, float depth) {
        if (isGiven(width, height, depth) && !(isLength(width) && isLength(height) && isLength(depth))) {
            throw new IllegalArgumentException(
                    "hitboxWidth, hitboxHeight and hitboxDepth must all be finite and positive, or all 0 for the box"
                            + " around the mesh, not (%s, %s, %s)".formatted(width, height, depth));
        }
    }

    private static boolean isLength(float metres) {
        return metres > 0 && Float.isFinite(metres);
    }
}
