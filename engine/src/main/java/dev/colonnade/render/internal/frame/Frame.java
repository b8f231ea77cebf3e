package dev.colonnade.render.internal.frame;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.render.Camera;
import dev.colonnade.render.Graphics;
import dev.colonnade.render.Light;
import dev.colonnade.render.Outline;
import dev.colonnade.render.View;
import java.util.List;

/** Everything that one picture shows. It is valid only until the simulation or its scene next changes; its lists are random access. */
public interface Frame {
    Camera camera();

    List<Light> lights();

    Color background();

    Graphics graphics();

    /** The other cameras' pictures. */
    List<View> views();

    /** The layers that the instances' {@link OutlineMark}s name. It is empty when nothing is outlined. */
    List<Outline> outlines();

    /** The game's time at the moment that is drawn, for shaders that move. */
    double seconds();

    /**
     * The meshes that instances may name: usually the last frame's list. Any place may hold another mesh than it did,
     * or one with no parts, and the renderer frees what is no longer listed.
     */
    List<Mesh> meshes();

    List<InstanceBlock> instances();

    /** The poses that the instances' {@link Palettes.Slot}s name, at the moment that is drawn. */
    default Palettes palettes() {
        return Palettes.NONE;
    }

    /** Drawn after all surfaces. No batch is empty. */
    default List<? extends ParticleBatch> particles() {
        return List.of();
    }

    /** Drawn over the finished picture. */
    LineBuffer lines();

    /** Where to draw instances between their previous transform (0) and their current one (1). */
    float interpolation();
}
