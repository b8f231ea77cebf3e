package dev.colonnade.scene.internal.transform;

import dev.colonnade.ecs.ChunkView;
import dev.colonnade.ecs.Filter;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.Scale;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.scene.Teleport;
import dev.colonnade.scene.Visibility;
import dev.colonnade.scene.WorldOrigin;
import dev.colonnade.scene.WorldOriginView;
import dev.colonnade.scene.WorldTransforms;
import dev.colonnade.scene.internal.column.PresenceLookup;
import dev.colonnade.scene.internal.column.PreviousTransformLookup;
import dev.colonnade.scene.internal.column.WorldTransformLookup;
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

/** Derives a simulation's world transforms from the chunks that changed, and keeps those of the step before for frames. */
public final class TransformTracker implements WorldTransforms, SimulationService {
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

    public static TransformTracker of(Simulation simulation) {
        return (TransformTracker) simulation.service(WorldTransforms.class);
    }

    @Override
    public boolean has(long entity) {
        updateIfIdle();
        return isPlaced(entity);
    }

    @Override
    public Vector3f position(long entity, Vector3f result) {
        require(entity);
        WorldTransformLookup at = parts.current;
        return result.set(at.matrixTx(entity), at.matrixTy(entity), at.matrixTz(entity));
    }

    @Override
    public Matrix4f matrix(long entity, Matrix4f result) {
        require(entity);
        return Tween.read(parts.current, entity, result);
    }

    @Override
    public Vector3f drawnPosition(long entity, float interpolation, Vector3f result) {
        beginDrawing(interpolation);
        return goBack(entity, 1 - interpolation, position(entity, result));
    }

    @Override
    public Matrix4f drawnMatrix(long entity, float interpolation, Matrix4f result) {
        beginDrawing(interpolation);
        require(entity);
        return between(entity, interpolation, result);
    }

    @Override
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

    @Override
    public Vector3d drawnAbsolute(long entity, float interpolation, Vector3d result) {
        result.set(drawnPosition(entity, interpolation, drawn));
        return result.add(parts.origin.x(), parts.origin.y(), parts.origin.z());
    }

    @Override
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

    @Override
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

    /** Whether the simulation has opened it, as it has for a service that was added to the builder after the scene. */
    public boolean isOpen() {
        return parts != null;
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

    /** From now on, keeps the transforms of the step before too. */
    public void interpolate() {
        startsToInterpolate |= !interpolated;
        interpolated = true;
    }

    public void update() {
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
    public void beginDrawing(float interpolation) {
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
