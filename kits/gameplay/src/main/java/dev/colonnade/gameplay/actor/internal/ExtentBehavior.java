package dev.colonnade.gameplay.actor.internal;

import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.gameplay.actor.Extent;
import dev.colonnade.gameplay.actor.ExtentRef;
import dev.colonnade.gameplay.entity.Measured;
import dev.colonnade.mesh.Bounds;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.scene.EntityMeshes;
import dev.colonnade.scene.OnMeshLoaded;
import dev.colonnade.scene.Vector3;
import org.joml.Vector3f;

/** The behavior of a {@link Measured} entity. */
@Behavior
public final class ExtentBehavior {
    @OnMeshLoaded
    void measure(ExtentRef extent, Self self, @Reads EntityMeshes meshes) {
        Bounds box = meshes.meshOf(self.entity()).flatMap(Mesh::solidBounds).orElse(null);
        if (box != null) {
            extent.set(new Extent(vector(box.center()), vector(box.size())));
        }
    }

    private static Vector3 vector(Vector3f xyz) {
        return new Vector3(xyz.x, xyz.y, xyz.z);
    }
}
