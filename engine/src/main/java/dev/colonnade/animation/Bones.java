package dev.colonnade.animation;

import dev.colonnade.rig.Pose;
import dev.colonnade.scene.WorldTransforms;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationService;
import dev.colonnade.simulation.internal.EngineAccess;
import dev.colonnade.yaml.Spelling;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Where the bones of {@link Animated} entities are, with or without a renderer. Any system or behavior may take it as {@code @Reads},
 * and gets the poses as they were when the step began, like the {@link WorldTransforms}; between steps it gives the present ones.
 * Each call poses the entity anew, which takes microseconds and makes no garbage.
 */
public final class Bones implements SimulationService {
    /** What needs the simulation. */
    private record Parts(
            Simulation simulation,
            WorldTransforms transforms,
            Casts casts,
            StepStart start,
            CastingLookup castings,
            ClipPlaybackLookup playbacks,
            BlendPointLookup points,
            ClipLayersLookup layers) {}

    private static final ThreadLocal<Matrix4f> IN_WORLD = ThreadLocal.withInitial(Matrix4f::new);
    private static final ThreadLocal<Matrix4f> IN_MODEL = ThreadLocal.withInitial(Matrix4f::new);

    @SuppressWarnings("NullAway.Init") // The simulation opens it before anyone can reach it.
    private Parts parts;

    private boolean usedInSteps;

    Bones() {}

    /** Whether the entity is alive and has such a bone. One that was spawned in this step has none yet. */
    public boolean has(long entity, String bone) {
        Cast cast = castOf(entity);
        return cast != null && cast.repertoire.bone(Names.keyOf(bone)) >= 0;
    }

    /**
     * Stores a bone's origin in the world in {@code result}, and returns that.
     *
     * @throws IllegalArgumentException unless the entity {@link #has} the bone
     */
    public Vector3f position(long entity, String bone, Vector3f result) {
        return matrix(entity, bone, IN_WORLD.get()).getTranslation(result);
    }

    /** Like {@link #position}, for the whole matrix. */
    public Matrix4f matrix(long entity, String bone, Matrix4f result) {
        Matrix4f inModel = matrixInModel(entity, bone, IN_MODEL.get());
        return parts.transforms.matrix(entity, result).mul(inModel);
    }

    /** Like {@link #matrix}, in the entity's own space. */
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

    /**
     * The whole pose in which a frame draws the entity, for another renderer, with the {@link PoseAdjuster}s applied. It is valid
     * until the next call or frame.
     *
     * @param interpolation from the step before the latest (0) to the latest (1)
     * @throws IllegalArgumentException unless the entity is animated and its mesh has a rig
     * @throws IllegalStateException inside a step
     */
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
        List<PoseAdjuster> adjusters =
                parts.simulation.service(Animations.class).adjusters();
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
                simulation.service(Animations.class).casts(),
                new StepStart(simulation),
                simulation.access(CastingLookup.class),
                simulation.access(ClipPlaybackLookup.class),
                simulation.access(BlendPointLookup.class),
                simulation.access(ClipLayersLookup.class));
        if (used) {
            parts.transforms.useInSteps();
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
        boolean idle = parts.simulation.isIdle();
        if (idle) {
            parts.casts.update();
        }
        return parts.castings.has(entity) && (idle || parts.start.has(entity))
                ? parts.casts.get(parts.castings.number(entity))
                : null;
    }
}
