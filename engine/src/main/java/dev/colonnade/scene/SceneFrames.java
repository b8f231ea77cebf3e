package dev.colonnade.scene;

import dev.colonnade.ecs.ChunkView;
import dev.colonnade.ecs.Filter;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.render.Camera;
import dev.colonnade.render.Frame;
import dev.colonnade.render.InstanceBlock;
import dev.colonnade.render.Light;
import dev.colonnade.simulation.Chunks;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;

/** Presents a scene and a simulation to a renderer as frames. The work is for each chunk, never for each entity. */
public final class SceneFrames {
    private final Scene scene;
    private final Simulation simulation;
    private final Chunks chunks;
    private final Consumer<ChunkView> collector = this::collect;
    private final List<ChunkBlock> chunkBlocks = new ArrayList<>();
    private final List<InstanceBlock> instances = new ArrayList<>();
    private final CurrentFrame frame = new CurrentFrame();
    private int chunkBlocksInUse;

    /** The simulation must have been built by {@link #withTransforms}. */
    public SceneFrames(Scene scene, Simulation simulation) {
        this.scene = scene;
        this.simulation = simulation;
        chunks = simulation.chunks(Filter.with(SceneEntity.class));
    }

    /** A copy of the builder with the systems that drawing needs. They run last, and leave the state hash as it is. */
    public static SimulationBuilder withTransforms(SimulationBuilder builder) {
        return builder.copy().systems(SceneTransforms.class);
    }

    /**
     * The frame for the present state, valid until the simulation or the scene next changes.
     *
     * @param interpolation where to draw entities between the step before the latest (0) and the latest (1)
     */
    public Frame frame(float interpolation) {
        // Entities may have been spawned or moved since the last step.
        simulation.runSystem(SceneTransforms.COMPOSE);
        instances.clear();
        for (int i = 0; i < scene.placed().size(); i++) {
            instances.add(scene.placed().get(i));
        }
        chunkBlocksInUse = 0;
        chunks.forEach(collector);
        frame.interpolation = interpolation;
        return frame;
    }

    private void collect(ChunkView chunk) {
        MemorySegment meshIndices = scene.classMeshes().indicesFor(chunk.entityClass());
        if (meshIndices == null) {
            return;
        }
        if (chunkBlocksInUse == chunkBlocks.size()) {
            chunkBlocks.add(new ChunkBlock());
        }
        ChunkBlock block = chunkBlocks.get(chunkBlocksInUse++);
        block.show(chunk, meshIndices);
        instances.add(block);
    }

    private final class CurrentFrame implements Frame {
        private final List<InstanceBlock> instancesView = Collections.unmodifiableList(instances);
        private float interpolation;

        @Override
        public Camera camera() {
            return scene.camera();
        }

        @Override
        public List<Light> lights() {
            return scene.lights();
        }

        @Override
        public Color background() {
            return scene.background();
        }

        @Override
        public List<Mesh> meshes() {
            return scene.meshes();
        }

        @Override
        public List<InstanceBlock> instances() {
            return instancesView;
        }

        @Override
        public float interpolation() {
            return interpolation;
        }
    }
}
