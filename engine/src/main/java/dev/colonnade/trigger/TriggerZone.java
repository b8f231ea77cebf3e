package dev.colonnade.trigger;

import dev.colonnade.mesh.Bounds;
import dev.colonnade.scene.AdoptedNode;
import dev.colonnade.scene.WorldOrigin;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/**
 * A box that is part of a trigger. Zones of one name are one trigger, of any shape.
 *
 * @param box in the zone's own space
 * @param transform from that space to {@linkplain WorldOrigin absolute} coordinates, or to the carrier's
 * @param carrier {@link AdoptedNode#NONE} for a zone that stands still. Otherwise the zone moves with the entity that has
 *     adopted this node, does not see that entity, and is gone while there is none.
 */
public record TriggerZone(String trigger, Bounds box, Matrix4fc transform, AdoptedNode carrier) {
    public TriggerZone {
        transform = new Matrix4f(transform);
    }

    /** A zone that stands still, square to the world's axes. */
    public static TriggerZone of(String trigger, Bounds box) {
        return new TriggerZone(trigger, box, new Matrix4f(), AdoptedNode.NONE);
    }
}
