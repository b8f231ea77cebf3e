package dev.colonnade.gameplay.character.internal;

import dev.colonnade.ecs.Entities;
import dev.colonnade.gameplay.character.Gaze;
import dev.colonnade.gameplay.character.GazeLookup;
import dev.colonnade.gameplay.player.AimLookup;
import dev.colonnade.gameplay.player.CameraMode;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.rig.Rig;
import dev.colonnade.scene.EntityMeshes;
import dev.colonnade.scene.WorldOrigin;
import dev.colonnade.scene.WorldTransforms;
import dev.colonnade.simulation.Simulation;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Finds the point that a character looks at, from its {@link Gaze} or its player's camera. */
final class GazeTargets {
    /** Far enough that where the camera stands makes no difference. */
    private static final float HORIZON = 1000;

    /** The entity that a character last looked at, and where on it. */
    static final class Focus {
        long entity = Entities.NONE;
        final Vector3f inModel = new Vector3f();
    }

    private final CharacterMeshes models;
    private final boolean followsCamera;
    private final WorldTransforms transforms;
    private final EntityMeshes meshes;
    private final GazeLookup gazes;
    private final AimLookup aims;
    private final Matrix4f matrix = new Matrix4f();
    private final Vector3f point = new Vector3f();

    GazeTargets(Simulation simulation, CharacterMeshes models, boolean followsCamera) {
        this.models = models;
        this.followsCamera = followsCamera;
        transforms = simulation.service(WorldTransforms.class);
        meshes = simulation.service(EntityMeshes.class);
        gazes = simulation.access(GazeLookup.class);
        aims = simulation.access(AimLookup.class);
    }

    /** It is valid until the next call, and null if there is nothing to look at. */
    @Nullable
    Vector3fc of(long entity, Focus focus, float interpolation) {
        if (gazes.storyIsPoint(entity)) {
            return local(gazes.storyX(entity), gazes.storyY(entity), gazes.storyZ(entity));
        } else if (isOther(gazes.storyEntity(entity), entity)) {
            return on(gazes.storyEntity(entity), focus, interpolation);
        } else if (gazes.conversationIsPoint(entity)) {
            return local(gazes.conversationX(entity), gazes.conversationY(entity), gazes.conversationZ(entity));
        } else if (isOther(gazes.conversationEntity(entity), entity)) {
            return on(gazes.conversationEntity(entity), focus, interpolation);
        } else if (followsCamera && aims.has(entity) && aims.mode(entity) == CameraMode.THIRD_PERSON) {
            matrix.translation(transforms.position(entity, point))
                    .rotateY(aims.yaw(entity))
                    .rotateX(aims.pitch(entity));
            return matrix.transformPosition(point.set(0, 0, -HORIZON));
        }
        return null;
    }

    private boolean isOther(long target, long entity) {
        return target != entity && transforms.has(target);
    }

    private Vector3fc local(double x, double y, double z) {
        WorldOrigin origin = transforms.origin();
        return point.set(x - origin.x(), y - origin.y(), z - origin.z());
    }

    private Vector3fc on(long target, Focus focus, float interpolation) {
        if (focus.entity != target) {
            focus.entity = target;
            focus.inModel.set(faceOf(meshes.meshOf(target).orElse(Mesh.EMPTY)));
        }
        return transforms.drawnMatrix(target, interpolation, matrix).transformPosition(focus.inModel, point);
    }

    private Vector3fc faceOf(Mesh mesh) {
        Rig rig = mesh.rig().orElse(null);
        BodyMeasurements body = rig == null ? null : models.bodyOf(rig);
        return body == null ? BodyMeasurements.middleOf(mesh) : body.face;
    }
}
