package dev.colonnade.scene.internal.draw;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.render.Camera;
import dev.colonnade.render.Graphics;
import dev.colonnade.render.Light;
import dev.colonnade.render.Outline;
import dev.colonnade.render.View;
import dev.colonnade.render.internal.frame.Frame;
import dev.colonnade.render.internal.frame.InstanceBlock;
import dev.colonnade.render.internal.frame.LineBuffer;
import dev.colonnade.render.internal.frame.Palettes;
import dev.colonnade.render.internal.frame.ParticleBatch;
import dev.colonnade.scene.DrawListener;
import dev.colonnade.scene.LineSource;
import dev.colonnade.scene.Scene;
import dev.colonnade.scene.internal.claim.MeshTracker;
import dev.colonnade.scene.internal.content.SceneContents;
import dev.colonnade.scene.internal.frame.ChunkBlocks;
import dev.colonnade.scene.internal.frame.LimitedGraphics;
import dev.colonnade.scene.internal.frame.LocalView;
import dev.colonnade.scene.internal.frame.OutlineMarks;
import dev.colonnade.scene.internal.frame.ParticleSource;
import dev.colonnade.scene.internal.frame.PlacedMeshes;
import dev.colonnade.scene.internal.transform.TransformTracker;
import dev.colonnade.simulation.Simulation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Presents a simulation and its scene to a renderer as frames. The work is for each chunk, never for each entity. */
public final class SceneFrames {
    private final Simulation simulation;
    private final SceneContents scene;
    private final MeshTracker meshes;
    private final TransformTracker transforms;
    private final PlacedMeshes placed;
    private final LocalView view;
    private final OutlineMarks marks;
    private final ChunkBlocks chunkBlocks;
    private final @Nullable ParticleSource particleSource;
    private final List<InstanceBlock> instances = new ArrayList<>();
    private final CurrentFrame frame = new CurrentFrame();
    private final LineBuffer lines = new LineBuffer();
    private final Consumer<LineSource> lineCollector = this::collectLines;
    private final Consumer<DrawListener> announcer = this::announce;

    /** Of the last frame. Before the first, no time has passed. */
    private double drawnSeconds = Double.POSITIVE_INFINITY;

    /** The simulation must have a {@link Scene}. From now on, its steps keep what frames interpolate. */
    public SceneFrames(Simulation simulation) {
        this.simulation = simulation;
        scene = SceneContents.of(simulation);
        meshes = MeshTracker.of(simulation);
        marks = new OutlineMarks(simulation, scene.outlines());
        chunkBlocks = new ChunkBlocks(simulation, marks);
        placed = simulation.service(PlacedMeshes.class);
        view = new LocalView(scene);
        transforms = TransformTracker.of(simulation);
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
        scene.fogEasing().advance(frame.seconds() - drawnSeconds);
        drawnSeconds = frame.seconds();
        scene.drawListeners().forEach(announcer);
        scene.fogEasing().noteDrawn();
        meshes.update();
        instances.clear();
        view.update(transforms.origin());
        placed.addBlocksTo(instances, transforms.origin());
        marks.update();
        chunkBlocks.addBlocksTo(instances);
        frame.palettes = chunkBlocks.pose(view.camera(), scene.graphics().characterDetail(), interpolation);
        frame.particles = particleSource == null ? List.of() : particleSource.advance(interpolation);
        lines.clear();
        scene.lineSources().forEach(lineCollector);
        return frame;
    }

    private void announce(DrawListener listener) {
        listener.beforeDraw(frame.interpolation);
    }

    private void collectLines(LineSource source) {
        source.addTo(lines, frame.interpolation);
    }

    private final class CurrentFrame implements Frame {
        private final List<InstanceBlock> instancesView = Collections.unmodifiableList(instances);
        private final LimitedGraphics graphics = new LimitedGraphics();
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
            return graphics.of(scene.graphics());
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
        public LineBuffer lines() {
            return lines;
        }

        @Override
        public float interpolation() {
            return interpolation;
        }
    }
}
