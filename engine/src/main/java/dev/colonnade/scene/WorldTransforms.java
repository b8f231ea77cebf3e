package dev.colonnade.scene;

import dev.colonnade.ecs.ChunkView;
import dev.colonnade.ecs.Filter;
import dev.colonnade.simulation.Chunks;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationService;
import dev.colonnade.simulation.internal.EngineAccess;
import java.nio.FloatBuffer;
import java.util.Objects;
import java.util.function.Consumer;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3f;

/**
 * Where scene entities are once their parents are counted in, measured from the {@link WorldOrigin}. Any system or behavior may take it as {@code @Reads}, and
 * gets the transforms as they were when the step began; between steps it gives the present ones. They are computed only
 * for what changed, and not at all while nothing draws or asks.
 */
public final class WorldTransforms implements SimulationService {
    /** What needs the simulation. */
    private record Parts(
            Simulation simulation,
            Chunks changed,
            Hierarchy hierarchy,
            WorldTransformLookup current,
            PreviousTransformLookup previous,
            PresenceLookup presence,
            WorldOriginView origin) {}

    private final Consumer<ChunkView> noteChanged = this::noteChanged;

    @SuppressWarnings("NullAway.Init") // The simulation opens it before anyone can reach it.
    private Parts parts;

    private final Vector3f drawn = new Vector3f();
    private final Matrix4f drawnMatrix = new Matrix4f();
    private final float[] floats = new float[16];
    private final Tween tween = new Tween();
    private WorldOrigin origin = WorldOrigin.ZERO;
    private boolean usedInSteps;
    private boolean interpolated;
    private boolean startsToInterpolate;
    private boolean anyChanged;

    WorldTransforms() {}

    /** Whether the entity is alive and has a world transform. One that was spawned in this step has none yet. */
    public boolean has(long entity) {
        updateIfIdle();
        return isPlaced(entity);
    }

    /**
     * Stores the entity's origin in {@code result} and returns that.
     *
     * @throws IllegalArgumentException unless it {@link #has} a world transform
     */
    public Vector3f position(long entity, Vector3f result) {
        require(entity);
        WorldTransformLookup at = parts.current;
        return result.set(at.matrixTx(entity), at.matrixTy(entity), at.matrixTz(entity));
    }

    /** Like {@link #position}, for the whole matrix. It may mirror and shear. */
    public Matrix4f matrix(long entity, Matrix4f result) {
        require(entity);
        return Tween.read(parts.current, entity, result);
    }

    /**
     * Like {@link #position}, for where a frame draws the entity. Without a renderer, steps keep what this needs only from the
     * first call that asks for a moment before the latest step.
     *
     * @param interpolation from the step before the latest (0) to the latest (1)
     * @throws IllegalStateException inside a step, whose result must not depend on what is drawn, on another thread, or once
     *     the simulation is closed, as by a change of level
     */
    public Vector3f drawnPosition(long entity, float interpolation, Vector3f result) {
        beginDrawing(interpolation);
        return goBack(entity, 1 - interpolation, position(entity, result));
    }

    /** Like {@link #drawnPosition}, for the whole matrix. */
    public Matrix4f drawnMatrix(long entity, float interpolation, Matrix4f result) {
        beginDrawing(interpolation);
        require(entity);
        return between(entity, interpolation, result);
    }

    /**
     * The same for many, and much faster. Each puts 16 floats, column by column as OpenGL takes them, which are zeros unless it
     * {@link #has} a transform.
     *
     * @throws IllegalArgumentException if they do not fit in what remains of the buffer; then none is put
     */
    public void drawnMatrices(long[] entities, int count, float interpolation, FloatBuffer into) {
        Objects.checkFromIndexSize(0, count, entities.length);
        if (into.remaining() < 16L * count) {
            throw new IllegalArgumentException("%d matrices take %d floats, and the buffer has room for %d."
                    .formatted(count, 16L * count, into.remaining()));
        }
        beginDrawing(interpolation);
        update();
        for (int index = 0; index < count; index++) {
            long entity = entities[index];
            // JOML writes to a buffer by its address, also to a read-only one or in the wrong byte order.
            into.put((isPlaced(entity) ? between(entity, interpolation, drawnMatrix) : drawnMatrix.zero()).get(floats));
        }
    }

    /** Like {@link #drawnPosition}, in {@linkplain WorldOrigin absolute} coordinates: what a camera should follow. */
    public Vector3d drawnAbsolute(long entity, float interpolation, Vector3d result) {
        result.set(drawnPosition(entity, interpolation, drawn));
        return result.add(parts.origin.x(), parts.origin.y(), parts.origin.z());
    }

    /** The same for many, and much faster. Each gets three places in {@code xyz}: NaNs, unless it {@link #has} a transform. */
    public void drawnAbsolute(long[] entities, int count, float interpolation, double[] xyz) {
        beginDrawing(interpolation);
        update();
        WorldOrigin from = origin();
        WorldTransformLookup at = parts.current;
        for (int index = 0; index < count; index++) {
            long entity = entities[index];
            if (isPlaced(entity)) {
                drawn.set(at.matrixTx(entity), at.matrixTy(entity), at.matrixTz(entity));
                goBack(entity, 1 - interpolation, drawn);
            } else {
                drawn.set(Float.NaN);
            }
            xyz[3 * index] = from.x() + drawn.x;
            xyz[3 * index + 1] = from.y() + drawn.y;
            xyz[3 * index + 2] = from.z() + drawn.z;
        }
    }

    /** The simulation's resource as it is now. It makes no garbage until that changes. */
    public WorldOrigin origin() {
        WorldOriginView now = parts.origin;
        WorldOrigin known = origin;
        if (known.x() != now.x() || known.y() != now.y() || known.z() != now.z()) {
            known = now.get();
            origin = known;
        }
        return known;
    }

    /** Keeps the transforms ready for each step, as if a system took them. A service that asks for them in steps calls it as it opens. */
    public void useInSteps() {
        usedInSteps = true;
    }

    /** A new reader of all the transforms in bulk, for an index or another renderer. */
    public SceneReader reader() {
        if (parts == null) {
            throw new IllegalStateException(
                    "A service that reads the scene must be added to the builder after the scene.");
        }
        return new SceneReader(parts.simulation);
    }

    @Override
    public void open(Simulation simulation, boolean used) {
        usedInSteps = used;
        Filter inputs = Filter.with(SceneEntity.class)
                .changed(Position.class, Rotation.class, Scale.class, Visibility.class, Teleport.class);
        parts = new Parts(
                simulation,
                simulation.chunks(inputs),
                new Hierarchy(simulation),
                simulation.access(WorldTransformLookup.class),
                simulation.access(PreviousTransformLookup.class),
                simulation.access(PresenceLookup.class),
                simulation.resourceView(WorldOriginView.class));
    }

    @Override
    public void beforeStep() {
        if (interpolated) {
            parts.simulation.systems().run(SceneTransforms.REMEMBER_AXES);
            parts.simulation.systems().run(SceneTransforms.REMEMBER_ORIGINS);
        }
        if (usedInSteps) {
            update();
        }
    }

    @Override
    public void settle() {
        if (usedInSteps || interpolated) {
            update();
        }
    }

    /**
     * Takes in what was changed directly since the last step, if any system or behavior uses this service. Drawing a frame
     * does that too, so a host that does not draw calls this instead, and hooks that run between steps see the same.
     */
    public void skipFrame() {
        parts.simulation.service(EntityMeshes.class).settle();
        settle();
    }

    /** From now on, keeps the transforms of the step before too. */
    void interpolate() {
        startsToInterpolate |= !interpolated;
        interpolated = true;
    }

    void update() {
        anyChanged = false;
        parts.changed.forEach(noteChanged);
        if (anyChanged) {
            parts.simulation.systems().run(SceneTransforms.TURN);
            parts.simulation.systems().run(SceneTransforms.MOVE);
            parts.simulation.systems().run(SceneTransforms.SHOW);
            parts.hierarchy.placeChildren();
        }
        if (interpolated && (anyChanged || startsToInterpolate)) {
            startsToInterpolate = false;
            parts.simulation.systems().run(SceneTransforms.SNAP);
        }
    }

    private void noteChanged(ChunkView chunk) {
        anyChanged = true;
        parts.hierarchy.noteChanged(chunk);
    }

    private boolean isPlaced(long entity) {
        return parts.presence.has(entity) && parts.presence.placed(entity);
    }

    /** Moves an entity's present position a share of the way to its previous one. */
    private Vector3f goBack(long entity, float share, Vector3f position) {
        if (!interpolated) {
            return position;
        }
        PreviousTransformLookup was = parts.previous;
        return position.add(
                (was.matrixTx(entity) - position.x) * share,
                (was.matrixTy(entity) - position.y) * share,
                (was.matrixTz(entity) - position.z) * share);
    }

    private Matrix4f between(long entity, float interpolation, Matrix4f result) {
        if (interpolation == 1) {
            return Tween.read(parts.current, entity, result);
        }
        tween.read(parts.previous, parts.current, entity);
        return tween.at(interpolation, result);
    }

    /** Checks a request for what is drawn, and keeps what it needs from now on. */
    void beginDrawing(float interpolation) {
        if (!parts.simulation.isIdle()) {
            throw parts.simulation
                    .service(EngineAccess.class)
                    .notIdle("Where an entity is drawn can be asked only between steps. Use position.");
        }
        if (!(interpolation >= 0 && interpolation <= 1)) {
            throw new IllegalArgumentException("An interpolation must be from 0 to 1, not " + interpolation);
        } else if (interpolation < 1) {
            interpolate();
        }
    }

    private void updateIfIdle() {
        if (parts.simulation.isIdle()) {
            update();
        }
    }

    private void require(long entity) {
        if (!has(entity)) {
            String reason =
                    parts.presence.has(entity) ? "it gets one when the step of its spawn ends" : "it is no SceneEntity";
            throw new IllegalArgumentException("%s has no world transform: %s. Check has(entity) first."
                    .formatted(parts.simulation.id(entity), reason));
        }
    }
}
