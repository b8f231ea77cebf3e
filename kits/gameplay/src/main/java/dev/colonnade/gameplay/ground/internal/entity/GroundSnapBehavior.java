package dev.colonnade.gameplay.ground.internal.entity;

import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.gameplay.ground.Ground;
import dev.colonnade.gameplay.vitals.HomeRef;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.scene.EntityMeshes;
import dev.colonnade.scene.OnMeshLoaded;
import dev.colonnade.scene.PositionRef;
import dev.colonnade.scene.TeleportRef;
import dev.colonnade.scene.WorldTransforms;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Carries out {@link GroundContact#snapY}. */
@Behavior
public final class GroundSnapBehavior {
    @OnMeshLoaded
    void drop(
            GroundContactView footprint,
            PositionRef position,
            TeleportRef teleport,
            @Nullable HomeRef home,
            Self self,
            @Reads EntityMeshes meshes,
            @Reads WorldTransforms transforms,
            @Reads Ground ground) {
        long entity = self.entity();
        if (!footprint.snapY() || !transforms.has(entity)) {
            return;
        }
        Matrix4f world = transforms.matrix(entity, new Matrix4f());
        Vector3f lowest = world.getTranslation(new Vector3f());
        float floor = ground.floorFor(entity, lowest.x, lowest.z, lowest.y);
        if (!Float.isNaN(floor)) {
            meshes.meshOf(entity)
                    .flatMap(Mesh::solidBounds)
                    .ifPresent(box -> world.transformAab(box.min(), box.max(), lowest, new Vector3f()));
            position.y(position.y() + floor - lowest.y);
            teleport.pending(true);
            if (home != null) {
                home.y(home.y() + floor - lowest.y);
            }
        }
    }
}
