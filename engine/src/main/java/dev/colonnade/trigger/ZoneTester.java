package dev.colonnade.trigger;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;

import dev.colonnade.mesh.Bounds;
import dev.colonnade.render.internal.frame.InstanceBlock;
import dev.colonnade.scene.WorldOrigin;
import dev.colonnade.scene.WorldTransforms;
import dev.colonnade.scene.internal.Carriers;
import dev.colonnade.scene.internal.SceneChunk;
import dev.colonnade.scene.internal.SceneReader;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationService;
import java.lang.foreign.MemorySegment;
import java.util.Set;
import java.util.function.Consumer;

/** Finds, before each step, whose boxes touch which zones. */
final class ZoneTester implements Triggers, SimulationService {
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

    @Override
    public void add(TriggerZone zone) {
        zones.add(zone);
        stale = true;
    }

    @Override
    public Set<String> names() {
        return zones.names();
    }

    @Override
    public void open(Simulation simulation, boolean usedInSteps) {
        WorldTransforms transforms = simulation.service(WorldTransforms.class);
        parts = new Parts(transforms, new SceneReader(simulation), new Carriers(simulation));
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

    static Touches touchesOf(Triggers service) {
        return ((ZoneTester) service).touches;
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
