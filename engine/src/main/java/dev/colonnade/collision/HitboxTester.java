package dev.colonnade.collision;

import dev.colonnade.ecs.ChunkView;
import dev.colonnade.ecs.Filter;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.scene.internal.SceneReader;
import dev.colonnade.simulation.Chunks;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationService;
import java.util.function.Consumer;

/** Finds, before each step, the hitboxes that overlap. */
final class HitboxTester implements SimulationService {

    /** What needs the simulation. */
    private record Parts(Chunks chunks, SceneReader reader, BoxReader boxReader, Overlaps overlaps) {}

    private final Boxes boxes = new Boxes();
    private final PairFinder finder = new PairFinder(boxes);
    private final Consumer<ChunkView> survey = this::survey;

    @SuppressWarnings("NullAway.Init") // The simulation opens it before anyone can reach it.
    private Parts parts;

    // Versions only rise, so any change shows in the newest one or in the number of rows.
    private long newestVersion;
    private long rows;
    private boolean stale;

    @Override
    public void open(Simulation simulation, boolean usedInSteps) {
        parts = new Parts(
                simulation.chunks(Filter.with(SceneEntity.class, Hitbox.class)),
                new SceneReader(simulation),
                new BoxReader(simulation, boxes),
                new Overlaps(simulation, boxes));
    }

    @Override
    public void beforeStep() {
        long versionRead = newestVersion;
        long rowsRead = rows;
        newestVersion = 0;
        rows = 0;
        parts.chunks.forEach(survey);
        if (rows == 0) {
            parts.overlaps.clear();
        } else if (stale || newestVersion != versionRead || rows != rowsRead || parts.reader.hasChanged()) {
            stale = true;
            boxes.clear();
            parts.reader.forEach(parts.boxReader);
            parts.overlaps.clear();
            finder.find(parts.overlaps);
            stale = false;
        }
    }

    Overlaps overlaps() {
        return parts.overlaps;
    }

    private void survey(ChunkView chunk) {
        rows += chunk.rows();
        newestVersion =
                Math.max(newestVersion, Math.max(chunk.version(HitboxSize.class), chunk.version(Collision.class)));
    }
}
