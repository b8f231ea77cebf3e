package dev.colonnade.world.internal.view;

import dev.colonnade.render.ScreenPass;
import dev.colonnade.scene.DrawListener;
import dev.colonnade.scene.Scene;
import dev.colonnade.scene.WorldOrigin;
import dev.colonnade.scene.WorldTransforms;
import dev.colonnade.simulation.Simulation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Runs a level's views for each frame that is drawn. They are made for the first one, so a server makes none. */
public final class Picture implements DrawListener {
    private record Planned(Layer layer, Function<Picture, SubjectView> factory) {}

    private final Simulation simulation;
    private final Scene scene;
    private final WorldTransforms transforms;
    private final Air air = new Air();
    private final Passes passes = new Passes();
    private final Vector3d eye = new Vector3d();
    private final List<Planned> planned = new ArrayList<>();
    private final List<SubjectView> views = new ArrayList<>();
    private float interpolation;

    public Picture(Simulation simulation) {
        this.simulation = simulation;
        scene = Scene.of(simulation);
        transforms = simulation.service(WorldTransforms.class);
    }

    public void add(Layer layer, Function<Picture, SubjectView> factory) {
        planned.add(new Planned(layer, factory));
    }

    @Override
    public void beforeDraw(float between) {
        interpolation = between;
        eye.set(scene.camera().position()).add(scene.camera().remainder());
        if (!planned.isEmpty()) {
            planned.sort(Comparator.comparing(Planned::layer));
            planned.forEach(view -> views.add(view.factory().apply(this)));
            planned.clear();
        }
        for (int i = 0; i < views.size(); i++) {
            views.get(i).draw(this);
        }
        passes.applyTo(scene.graphics());
    }

    /** Runs a pass in this frame only, after those that were shown before it and before the game's own. */
    public void show(ScreenPass pass) {
        passes.show(pass);
    }

    public Simulation simulation() {
        return simulation;
    }

    public Scene scene() {
        return scene;
    }

    public Air air() {
        return air;
    }

    /** The camera's absolute place. */
    public Vector3dc eye() {
        return eye;
    }

    /** What shaders' places are measured from. */
    public WorldOrigin origin() {
        return transforms.origin();
    }

    /** The game's time, as shaders have it. */
    public double seconds() {
        return Math.max(0, simulation.tick() - 1.0 + interpolation) * simulation.stepSeconds();
    }
}
