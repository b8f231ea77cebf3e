package dev.colonnade.animation.internal.pose;

import dev.colonnade.animation.BlendPointLookup;
import dev.colonnade.animation.Bones;
import dev.colonnade.animation.ClipLayersLookup;
import dev.colonnade.animation.ClipPlaybackLookup;
import dev.colonnade.animation.PoseAdjuster;
import dev.colonnade.animation.internal.base.Names;
import dev.colonnade.animation.internal.play.Cast;
import dev.colonnade.animation.internal.play.Casts;
import dev.colonnade.animation.internal.play.ClipPlayer;
import dev.colonnade.rig.Pose;
import dev.colonnade.scene.WorldTransforms;
import dev.colonnade.scene.internal.transform.TransformTracker;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationService;
import dev.colonnade.simulation.internal.EngineAccess;
import dev.colonnade.yaml.Spelling;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Poses an entity for each question: from its columns between steps, and inside one from a copy. */
public final class BoneQueries implements Bones, SimulationService {
    /** What needs the simulation. */
    private record Parts(
            Simulation simulation,
            WorldTransforms transforms,
            Casts casts,
            StepStart start,

            ClipPlaybackLookup playbacks,
            BlendPointLookup points,
            ClipLayersLookup layers) {}

    private static final ThreadLocal<Matrix4f> IN_WORLD = ThreadLocal.withInitial(Matrix4f::new);
    private static final ThreadLocal<Matrix4f> IN_MODEL = ThreadLocal.withInitial(Matrix4f::new);

    @SuppressWarnings("NullAway.Init") // The simulation opens it before anyone can reach it.
    private Parts parts;

    private boolean usedInSteps;

    @Override
    public boolean has(long entity, String bone) {
        Cast cast = castOf(entity);
        return cast != null && cast.repertoire.bone(Names.keyOf(bone)) >= 0;
    }

    @Override
    public Vector3f position(long entity, String bone, Vector3f result) {
        return matrix(entity, bone, IN_WORLD.get()).getTranslation(result);
    }

    @Override
    public Matrix4f matrix(long entity, String bone, Matrix4f result) {
        Matrix4f inModel = matrixInModel(entity, bone, IN_MODEL.get());
        return parts.transforms.matrix(entity, result).mul(inModel);
    }

    @Override
    public Matrix4f matrixInModel(long entity, String bone, Matrix4f result) {
        Cast cast = require(entity);
        int index = cast.repertoire.bone(Names.keyOf(bone));
        if (index < 0) {
            throw new IllegalArgumentException("%s has no bone '%s'. %s"
                    .formatted(parts.simulation.id(entity), bone, Spelling.advice(bone, cast.repertoire.boneNames())));
        }
        Pose pose = parts.simulation.isIdle()
                ? cast.mixer().pose(entity, parts.playbacks, parts.points, parts.layers, 1)
                : parts.start.pose(entity, cast.mixer());
        return pose.matrix(index, result);
    }

    @Override
    public Pose drawnPose(long entity, float interpolation) {
        if (!parts.simulation.isIdle()) {
            throw parts.simulation
                    .service(EngineAccess.class)
                    .notIdle("How an entity is drawn can be asked only between steps. Use matrix.");
        }
        if (!(interpolation >= 0 && interpolation <= 1)) {
            throw new IllegalArgumentException("An interpolation must be from 0 to 1, not " + interpolation);
        }
        Pose pose = require(entity).drawn.pose(entity, parts.playbacks, parts.points, parts.layers, interpolation);
        List<PoseAdjuster> adjusters = ClipPlayer.of(parts.simulation).adjusters();
        for (int i = 0; i < adjusters.size(); i++) {
            adjusters.get(i).adjust(entity, pose, interpolation);
        }
        return pose;
    }

    @Override
    public void open(Simulation simulation, boolean used) {
        usedInSteps = used;
        parts = new Parts(
                simulation,
                simulation.service(WorldTransforms.class),
                simulation.service(Casts.class),
                new StepStart(simulation),
                simulation.access(ClipPlaybackLookup.class),
                simulation.access(BlendPointLookup.class),
                simulation.access(ClipLayersLookup.class));
        if (used) {
            TransformTracker.of(simulation).useInSteps();
        }
    }

    @Override
    public void beforeStep() {
        settle();
    }

    @Override
    public void settle() {
        if (usedInSteps) {
            parts.casts.update();
            parts.start.update();
        }
    }

    private Cast require(long entity) {
        Cast cast = castOf(entity);
        if (cast == null) {
            throw new IllegalArgumentException(
                    "%s has no bones: it must be Animated, have a mesh with a rig, and be older than this step."
                            .formatted(parts.simulation.id(entity)));
        }
        return cast;
    }

    private @Nullable Cast castOf(long entity) {
        Cast cast = parts.casts.of(entity);
        return cast != null && (parts.simulation.isIdle() || parts.start.has(entity)) ? cast : null;
    }
}
