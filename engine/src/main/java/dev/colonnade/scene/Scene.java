package dev.colonnade.scene;

import dev.colonnade.camera.CameraRig;
import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.source.MeshSource;
import dev.colonnade.particle.effect.ParticleEffects;
import dev.colonnade.render.Camera;
import dev.colonnade.render.Fog;
import dev.colonnade.render.Graphics;
import dev.colonnade.render.Light;
import dev.colonnade.render.View;
import dev.colonnade.simulation.Simulation;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * How a simulation looks: the camera, the lights, the mesh of each entity class, and the meshes that stand still. None
 * of it is simulation state. Only the classes' meshes can affect a game, and only one whose logic picks or reads them. Its
 * coordinates are {@linkplain WorldOrigin absolute}. Use it on the simulation's thread.
 */
public interface Scene {
    /** A white sun from above and behind the default camera. */
    Light SUNLIGHT = Light.directional(new Vector3f(0.3f, -0.7f, -0.75f), Color.WHITE, 0.75f);

    /** Soft light from the sky, and less from the ground. */
    Light SKY_LIGHT = Light.hemispheric(new Vector3f(0, 1, 0), Color.WHITE, new Color(0.35f, 0.33f, 0.3f), 0.4f);

    /** The scene that a simulation was built with. */
    static Scene of(Simulation simulation) {
        return simulation.service(Scene.class);
    }

    /** Draws the entities of a class with this mesh, and those of its subclasses that have none of their own. */
    void draw(Class<? extends SceneEntity> entityClass, Mesh mesh);

    /** Like {@link #draw(Class, Mesh)}, with a mesh that is made when it is needed. It replaces the class's constant. */
    void draw(Class<? extends SceneEntity> entityClass, MeshSource source);

    /**
     * Gives each entity of a class the mesh that goes with one of its components or states. Equal values share a mesh, and
     * writing another value changes it. An entity that lacks the component has no mesh.
     *
     * @param sources must give the same for equal values. It is called on the simulation's thread, so it should leave slow
     *     work to the source that it returns.
     */
    <R extends Record> void draw(
            Class<? extends SceneEntity> entityClass,
            Class<R> state,
            Function<? super R, ? extends MeshSource> sources);

    /**
     * Changes whichever meshes a class and its subclasses have by one more of their components or states, as sliders shape a body.
     * Entities of a class that have one mesh and equal values share the result. A class has one variation: its own or its nearest
     * ancestor's. An entity that lacks the component keeps its mesh as it is.
     *
     * @param change gives the source to use for a value and the entity's usual source, under the rules of {@link #draw(Class, Class, Function)}
     */
    <R extends Record> void vary(
            Class<? extends SceneEntity> entityClass,
            Class<R> state,
            BiFunction<? super R, MeshSource, ? extends MeshSource> change);

    /**
     * Adds a mesh that is no entity, so that it is only drawn. The matrix must be affine; it may mirror and shear.
     *
     * @return the way to move, change or remove it, which need not be kept
     */
    PlacedMesh place(Mesh mesh, Matrix4fc world);

    /** Adds room for many instances of a mesh, none of which is drawn until it is {@linkplain PlacedBatch#set set}. */
    PlacedBatch placeMany(Mesh mesh, int count);

    void addLight(Light light);

    /** Adds a light under a name, or replaces the one that has it. Call it in each frame for a light that moves or flickers. */
    void setLight(String name, Light light);

    /** Adds {@link #SUNLIGHT} and {@link #SKY_LIGHT}. */
    void addDaylight();

    /** Returns whether the scene had the light. */
    boolean removeLight(Light light);

    /** Removes what {@link #setLight} gave this name, and returns whether there was any. */
    boolean removeLight(String name);

    /** A live, read-only view. */
    List<Light> lights();

    /** Draws the source's lines in each frame, until the result is closed. */
    Subscription addLines(LineSource source);

    /** Calls a listener before each frame that is drawn, after those that were added before it, until the result is closed. */
    Subscription onBeforeDraw(DrawListener listener);

    /** The camera that was set, or a rig's as of the last frame. To pick with it in a large world, make it {@linkplain WorldOrigin#local(Camera) local}. */
    Camera camera();

    /** The rig that was set, unless a fixed camera has been since. */
    Optional<CameraRig> cameraRig();

    /** Views the scene from a camera that stays put, in place of any rig. */
    void setCamera(Camera fixed);

    /** Views the scene from a rig, which the player can move. */
    void setCamera(CameraRig moving);

    /** Sets what has the last word on each frame's camera, as a cutscene or a shake does. It outlasts changes of camera or rig. */
    void setCameraFilter(UnaryOperator<Camera> filter);

    /**
     * Adds another camera's picture, or replaces the one of that name. Its camera is absolute, like the scene's own. Views are
     * drawn in the order in which their names were first set.
     */
    void setView(String name, View view);

    /** Returns whether the scene had a view of that name. */
    boolean removeView(String name);

    /** The views by name, live and read-only. */
    Map<String, View> views();

    /** Its outline layers, on which entities are highlighted. */
    Outlines outlines();

    /** The effects that its emitters name. */
    ParticleEffects particleEffects();

    Color background();

    void setBackground(Color background);

    /** Its environment, shadows, fog and effects. */
    Graphics graphics();

    /**
     * Moves the fog of its {@link #graphics} evenly to another, or with null to clear air, as frames are drawn. A later call starts
     * from where it has got to, and {@link Graphics#setFog} with another fog between frames ends it. Between a linear and an exponential
     * fog, it is of the new kind from the start.
     *
     * @param seconds of the simulation's time
     * @throws IllegalArgumentException if those are negative or not finite
     */
    void easeFog(@Nullable Fog fog, double seconds);
}
