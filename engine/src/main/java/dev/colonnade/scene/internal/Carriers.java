package dev.colonnade.scene.internal;

import dev.colonnade.ecs.ChunkView;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Filter;
import dev.colonnade.scene.AdoptedNode;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.simulation.Chunks;
import dev.colonnade.simulation.Simulation;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Finds the entity that has adopted a node, from the state alone. */
public final class Carriers {
    private final Simulation simulation;
    private final Chunks chunks;
    private final Map<AdoptedNode, Long> entities = new HashMap<>();
    private final Consumer<ChunkView> survey = this::survey;

    // Versions only rise, so any change shows in the newest one or in the number of rows.
    private long newestVersion;
    private long rows;

    public Carriers(Simulation simulation) {
        this.simulation = simulation;
        chunks = simulation.chunks(Filter.with(SceneEntity.class, AdoptedNode.class));
    }

    /** Reads the state again if it has changed. Call it between steps. */
    public void update() {
        long versionRead = newestVersion;
        long rowsRead = rows;
        newestVersion = 0;
        rows = 0;
        chunks.forEach(survey);
        if (newestVersion != versionRead || rows != rowsRead) {
            entities.clear();
            chunks.forEach(this::read);
        }
    }

    /** As of the last update; {@link Entities#NONE} if there is none. */
    public long of(AdoptedNode node) {
        Long entity = entities.get(node);
        return entity == null ? Entities.NONE : entity;
    }

    private void survey(ChunkView chunk) {
        rows += chunk.rows();
        newestVersion = Math.max(newestVersion, chunk.version(AdoptedNode.class));
    }

    private void read(ChunkView chunk) {
        for (int row = 0; row < chunk.rows(); row++) {
            entities.merge(chunk.get(AdoptedNode.class, row), chunk.entity(row), this::older);
        }
    }

    private Long older(Long one, Long other) {
        return simulation.serial(one) < simulation.serial(other) ? one : other;
    }
}
