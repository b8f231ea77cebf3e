package dev.colonnade.trigger;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;

import dev.colonnade.mesh.Bounds;
import dev.colonnade.render.InstanceBlock;
import dev.colonnade.scene.Carriers;
import dev.colonnade.scene.Scene;
import dev.colonnade.scene.SceneChunk;
import dev.colonnade.scene.SceneReader;
import dev.colonnade.scene.WorldOrigin;
import dev.colonnade.scene.WorldTransforms;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.simulation.SimulationService;
import java.lang.foreign.MemorySegment;
import java.util.Set;
import java.util.function.Consumer;

/**
 * A simulation's trigger zones. Each step tests the box around every scene entity's mesh, hidden or not, as it stood when
 * the step began, and ends with {@link TriggerEvents} for what has changed. A level's simulation has this service. The zones
 * are not state, so add them while the level is built.
 */
public final class Triggers implements SimulationService {
    /** What needs the simulation. */
    private record Parts(WorldTransforms transforms, SceneReader reader, Carriers carriers) {}

    private final Zones zones = new Zones();
    private final Touches touches = new Touches();
    private final Consumer<SceneChunk> test = this::test;
    private final Box box = new Box();
    private final float[] transform = new float[InstanceBlock.TRANSFORM_COLUMNS];

    @SuppressWarnings("NullAway.Init") // The simulation opens it before anyone can reach it.
    private Parts parts;

    private WorldOrigin origin = WorldOrigin.ZERO;
    private boolean stale;

    private Triggers() {}

    /** A copy of a builder {@linkplain Scene#addTo with a scene}, whose simulations have triggers. */
    public static SimulationBuilder addTo(SimulationBuilder simulation) {
        return simulation.copy().systems(TriggerReports.class).ownService(Triggers.class, Triggers::new);
    }

    public void add(TriggerZone zone) {
        zones.add(zone);
        stale = true;
    }

    /** The names of the triggers that have zones, in alphabetical order. */
    public Set<String> names() {
        return zones.names();
    }

    @Override
    public void open(Simulation simulation, boolean usedInSteps) {
        WorldTransforms transforms = simulation.service(WorldTransforms.class);
        parts = new Parts(transforms, transforms.reader(), new Carriers(simulation));
    }

    @Override
    public void beforeStep() {
        if (!zones.isEmpty() && (stale || parts.reader.hasChanged() || !origin.equals(parts.transforms.origin()))) {
            stale = true;
            origin = parts.transforms.origin();
            zones.update(parts.carriers, parts.transforms);
            touches.clear();
            parts.reader.forEach(test);
            stale = false;
        }
    }

    Touches touches() {
        return touches;
    }

    private void test(SceneChunk chunk) {
        MemorySegment transforms = chunk.transforms();
        for (int row = 0; row < chunk.rows(); row++) {
            Bounds bounds = chunk.bounds(row);
            if (bounds == null) {
                continue;
            }
            for (int column = 0; column < InstanceBlock.TRANSFORM_COLUMNS; column++) {
                long offset = (long) column * InstanceBlock.COLUMN_STRIDE_BYTES + (long) row * Float.BYTES;
                transform[column] = transforms.get(JAVA_FLOAT, offset);
            }
            box.set(bounds, transform, origin);
            if (box.isFinite()) {
                zones.find(box, chunk.entity(row), touches);
            }
        }
    }
}
