package dev.colonnade.scene;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.render.Camera;
import dev.colonnade.render.Frame;
import dev.colonnade.render.Graphics;
import dev.colonnade.render.InstanceBlock;
import dev.colonnade.render.Light;
import dev.colonnade.render.Lines;
import dev.colonnade.render.Outline;
import dev.colonnade.render.Palettes;
import dev.colonnade.render.ParticleBatch;
import dev.colonnade.render.View;
import dev.colonnade.simulation.Simulation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Presents a simulation and its scene to a renderer as frames. The work is for each chunk, never for each entity. */
public final class SceneFrames {
    private final Simulation simulation;
    private final Scene scene;
    private final EntityMeshes meshes;
    private final WorldTransforms transforms;
    private final LocalView view;
    private final OutlineMarks marks;
    private final ChunkBlocks chunkBlocks;
    private final @Nullable ParticleSource particleSource;
    private final List<InstanceBlock> instances = new ArrayList<>();
    private final CurrentFrame frame = new CurrentFrame();
    private final Lines lines = new Lines();
    private final Consumer<LineSource> lineCollector = this::collectLines;
    private final Consumer<Dresser> dressing = this::dress;

    /** The simulation must have been built with {@link Scene#addTo}. From now on, its steps keep what frames interpolate. */
    public SceneFrames(Simulation simulation) {
        this.simulation = simulation;
        scene = Scene.of(simulation);
        meshes = simulation.service(EntityMeshes.class);
        marks = new OutlineMarks(simulation, scene.outlines());
        chunkBlocks = new ChunkBlocks(simulation, marks);
        view = new LocalView(scene);
        transforms = simulation.service(WorldTransforms.class);
        transforms.interpolate();
        particleSource = simulation.hasService(ParticleSource.class) ? simulation.service(ParticleSource.class) : null;
        if (particleSource != null) {
            particleSource.watch();
        }
    }

    /** Waits for the meshes of the present entities, which a frame otherwise leaves out until they have loaded. */
    public void awaitMeshes() {
        meshes.update();
        meshes.claims().awaitLoads();
    }

    /**
     * The frame for the present state, valid until the simulation or the scene next changes.
     *
     * @param interpolation where to draw entities between the step before the latest (0) and the latest (1)
     */
    public Frame frame(float interpolation) {
        frame.interpolation = interpolation;
        scene.dressers().forEach(dressing);
        meshes.update();
        instances.clear();
        view.update(transforms.origin());
        meshes.placed().addBlocksTo(instances, transforms.origin());
        marks.update();
        chunkBlocks.addBlocksTo(instances);
        frame.palettes = chunkBlocks.pose(view.camera(), scene.graphics().characterDetail(), interpolation);
        frame.particles = particleSource == null ? List.of() : particleSource.advance(interpolation);
        lines.clear();
        scene.lineSources().forEach(lineCollector);
        return frame;
    }

    private void dress(Dresser dresser) {
        dresser.dress(frame.interpolation);
    }

    private void collectLines(LineSource source) {
        source.addTo(lines, frame.interpolation);
    }

    private final class CurrentFrame implements Frame {
        private final List<InstanceBlock> instancesView = Collections.unmodifiableList(instances);
        private Palettes palettes = Palettes.NONE;
        private List<? extends ParticleBatch> particles = List.of();
        private float interpolation;

        @Override
        public Camera camera() {
            return view.camera();
        }

        @Override
        public List<Light> lights() {
            return view.lights();
        }

        @Override
        public Color background() {
            return scene.background();
        }

        @Override
        public Graphics graphics() {
            return scene.graphics().asDrawn();
        }

        @Override
        public List<View> views() {
            return view.views();
        }

        @Override
        public List<Outline> outlines() {
            return marks.isEmpty() ? List.of() : scene.outlines().styles();
        }

        @Override
        public double seconds() {
            return Math.max(0, simulation.tick() - 1.0 + interpolation) * simulation.stepSeconds();
        }

        @Override
        public List<Mesh> meshes() {
            return meshes.claims().meshes().view();
        }

        @Override
        public List<InstanceBlock> instances() {
            return instancesView;
        }

        @Override
        public Palettes palettes() {
            return palettes;
        }

        @Override
        public List<? extends ParticleBatch> particles() {
            return particles;
        }

        @Override
        public Lines lines() {
            return lines;
        }

        @Override
        public float interpolation() {
            return interpolation;
        }
    }
}
