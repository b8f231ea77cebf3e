package dev.colonnade.audio.echo;

import dev.colonnade.mesh.Bounds;
import dev.colonnade.scene.AdoptedNode;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/**
 * A box in which the listener hears an echo of all but the music. Where several overlap, the smallest counts.
 *
 * @param box in the space of {@code transform}
 * @param transform into absolute coordinates, or into the space of the carrier's entity
 * @param carrier the node whose entity it moves and goes with, or {@link AdoptedNode#NONE}
 */
public record EchoArea(Room room, Bounds box, Matrix4fc transform, AdoptedNode carrier) {
    public EchoArea {
        transform = new Matrix4f(transform);
    }

    /** An area that stays where it is, in absolute coordinates. */
    public static EchoArea of(Room room, Bounds box) {
        return new EchoArea(room, box, new Matrix4f(), AdoptedNode.NONE);
    }
}
