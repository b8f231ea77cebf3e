package dev.colonnade.scene;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.asset.cache.AssetManager;
import dev.colonnade.camera.CameraRig;
import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.State;
import dev.colonnade.input.DeviceState;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.mesh.source.MeshSource;
import dev.colonnade.particle.effect.ParticleEffects;
import dev.colonnade.render.Camera;
import dev.colonnade.render.Graphics;
import dev.colonnade.render.Layers;
import dev.colonnade.render.Light;
import dev.colonnade.render.Tint;
import dev.colonnade.render.View;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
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
public final class Scene {
    /** A white sun from above and behind the default camera. */
    public static final Light SUNLIGHT =
            new Light.Directional(new Vector3f(0.3f, -0.7f, -0.75f), Color.WHITE, Color.WHITE, 0.75f);

    /** Soft light from the sky, and less from the ground. */
    public static final Light SKY_LIGHT =
            new Light.Hemispheric(new Vector3f(0, 1, 0), Color.WHITE, new Color(0.35f, 0.33f, 0.3f), Color.WHITE, 0.4f);

    private final AssetManager assets;
    private final Graphics graphics = new Graphics();
    private final Looks looks = new Looks();
    private final NodeLooks nodeLooks = new NodeLooks();
    private final Placements placements = new Placements();
    private final Batches batches = new Batches();
    private final Outlines outlines = new Outlines();
    private final Map<String, View> views = new LinkedHashMap<>();
    private final Map<String, View> viewsView = Collections.unmodifiableMap(views);
    private final List<LineSource> lineSources = new CopyOnWriteArrayList<>();
    private final List<Dresser> dressers = new CopyOnWriteArrayList<>();
    private final SceneLights lights = new SceneLights();
    private final ParticleEffects particleEffects = new ParticleEffects();

    private Camera camera = Camera.lookingAt(new Vector3f(0, 2, 5), new Vector3f());
    private Camera unfiltered = camera;
    private @Nullable CameraRig rig;
    private UnaryOperator<Camera> cameraFilter = UnaryOperator.identity();
    private long viewsRevision;
    private int viewWidth;
    private int viewHeight;
    private Color background = new Color(0.02f, 0.025f, 0.04f);

    /** Creates a dark, empty scene whose camera looks at the origin from a few metres away. */
    public Scene(AssetManager assets) {
        this.assets = assets;
    }

    /** Creates a scene with an asset cache of its own, for use without an engine. */
    public Scene(AssetRoots roots) {
        this(new AssetManager(roots));
    }

    /** The scene that a simulation was built with. */
    public static Scene of(Simulation simulation) {
        return simulation.service(EntityMeshes.class).scene();
    }

    /**
     * A copy of the builder whose simulations have this scene, with {@link WorldTransforms} and {@link EntityMeshes} as
     * services and {@link WorldOrigin} as a resource. An engine does it for its own simulations.
     */
    public SimulationBuilder addTo(SimulationBuilder simulation) {
        return simulation
                .copy()
                .components(AdoptedNode.class, OriginFocus.class, Layers.class, Tint.class)
                .resource(WorldOrigin.class)
                .systems(SceneTransforms.class)
                .ownService(WorldTransforms.class, WorldTransforms::new)
                .ownService(EntityMeshes.class, () -> new EntityMeshes(this));
    }

    /** Draws the entities of a class with this mesh, and those of its subclasses that have none of their own. */
    public void draw(Class<? extends SceneEntity> entityClass, Mesh mesh) {
        draw(entityClass, MeshConfig.of(mesh));
    }

    /** Like {@link #draw(Class, Mesh)}, with a mesh that is made when it is needed. It replaces the class's constant. */
    public void draw(Class<? extends SceneEntity> entityClass, MeshSource source) {
        looks.set(entityClass, Look.of(source));
    }

    /**
     * Gives each entity of a class the mesh that goes with one of its components or states. Equal values share a mesh, and
     * writing another value changes it. An entity that lacks the component has no mesh.
     *
     * @param sources must give the same for equal values. It is called on the simulation's thread, so it should leave slow
     *     work to the source that it returns.
     */
    public <R extends Record> void draw(
            Class<? extends SceneEntity> entityClass,
            Class<R> state,
            Function<? super R, ? extends MeshSource> sources) {
        requireState(state);
        looks.set(entityClass, Look.by(state, sources));
    }

    /**
     * Changes whichever meshes a class and its subclasses have by one more of their components or states, as sliders shape a body.
     * Entities of a class that have one mesh and equal values share the result. A class has one variation: its own or its nearest
     * ancestor's. An entity that lacks the component keeps its mesh as it is.
     *
     * @param change gives the source to use for a value and the entity's usual source, under the rules of {@link #draw(Class, Class, Function)}
     */
    public <R extends Record> void vary(
            Class<? extends SceneEntity> entityClass,
            Class<R> state,
            BiFunction<? super R, MeshSource, ? extends MeshSource> change) {
        requireState(state);
        looks.vary(entityClass, new Look.Variation(state, (value, source) -> change.apply(state.cast(value), source)));
    }

    private static void requireState(Class<? extends Record> state) {
        if (!state.isAnnotationPresent(Component.class) && !state.isAnnotationPresent(State.class)) {
            throw new IllegalArgumentException(state.getName() + " is not marked @Component or @State");
        }
    }

    /**
     * Draws an entity that has adopted a node with this mesh, which is in the entity's own space. Call it before that
     * entity is spawned or restored.
     *
     * @throws IllegalArgumentException if the node has been given a mesh before
     */
    public void draw(AdoptedNode node, Mesh mesh) {
        nodeLooks.add(node, mesh);
    }

    /**
     * Adds a mesh that is no entity, so that it is only drawn. The matrix must be affine; it may mirror and shear.
     *
     * @return the way to move, change or remove it, which need not be kept
     */
    public PlacedMesh place(Mesh mesh, Matrix4fc world) {
        return placements.add(mesh, world);
    }

    /** Adds room for many instances of a mesh, none of which is drawn until it is {@linkplain PlacedBatch#set set}. */
    public PlacedBatch placeMany(Mesh mesh, int count) {
        return batches.add(mesh, count);
    }

    public void addLight(Light light) {
        lights.add(light);
    }

    /** Adds a light under a name, or replaces the one that has it. Call it in each frame for a light that moves or flickers. */
    public void setLight(String name, Light light) {
        lights.set(name, light);
    }

    /** Adds {@link #SUNLIGHT} and {@link #SKY_LIGHT}. */
    public void addDaylight() {
        addLight(SUNLIGHT);
        addLight(SKY_LIGHT);
    }

    /** Returns whether the scene had the light. */
    public boolean removeLight(Light light) {
        return lights.remove(light);
    }

    /** Removes what {@link #setLight} gave this name, and returns whether there was any. */
    public boolean removeLight(String name) {
        return lights.remove(name);
    }

    /** A live, read-only view. */
    public List<Light> lights() {
        return lights.view();
    }

    /** Draws the source's lines in each frame from now on. */
    public void addLines(LineSource source) {
        lineSources.add(Objects.requireNonNull(source, "source"));
    }

    /** Returns whether the scene had the source. */
    public boolean removeLines(LineSource source) {
        return lineSources.remove(source);
    }

    /** Calls the dresser before each frame that is drawn from now on, after those that were added before it. */
    public void addDresser(Dresser dresser) {
        dressers.add(Objects.requireNonNull(dresser, "dresser"));
    }

    /** Returns whether the scene had the dresser. */
    public boolean removeDresser(Dresser dresser) {
        return dressers.remove(dresser);
    }

    /** The camera that was set, or a rig's as of the last frame. To pick with it in a large world, make it {@linkplain WorldOrigin#local(Camera) local}. */
    public Camera camera() {
        return camera;
    }

    /** The rig that was set, unless a fixed camera has been since. */
    public Optional<CameraRig> rig() {
        return Optional.ofNullable(rig);
    }

    /** Views the scene from a camera that stays put, in place of any rig. */
    public void setCamera(Camera fixed) {
        camera = fixed;
        unfiltered = fixed;
        rig = null;
    }

    /** Views the scene from a rig, which the player can move. */
    public void setCamera(CameraRig moving) {
        rig = moving;
        viewWidth = 0;
    }

    /** Sets what has the last word on each frame's camera, as a cutscene or a shake does. It outlasts changes of camera or rig. */
    public void setCameraFilter(UnaryOperator<Camera> filter) {
        cameraFilter = Objects.requireNonNull(filter, "filter");
    }

    /** Lets a rig answer a frame's input, in a view of this size in the mouse's coordinates. An engine does it for each frame. */
    public void moveCamera(DeviceState devices, int width, int height, double seconds) {
        if (rig != null) {
            if (width != viewWidth || height != viewHeight) {
                viewWidth = width;
                viewHeight = height;
                rig.resized(width, height);
            }
            unfiltered = rig.update(devices, seconds);
        }
        camera = cameraFilter.apply(unfiltered);
    }

    /**
     * Adds another camera's picture, or replaces the one of that name. Its camera is absolute, like the scene's own. Views are
     * drawn in the order in which their names were first set.
     */
    public void setView(String name, View view) {
        View before = views.put(Objects.requireNonNull(name, "name"), Objects.requireNonNull(view, "view"));
        viewsRevision += view.equals(before) ? 0 : 1;
    }

    /** Returns whether the scene had a view of that name. */
    public boolean removeView(String name) {
        viewsRevision++;
        return views.remove(name) != null;
    }

    /** The views by name, live and read-only. */
    public Map<String, View> views() {
        return viewsView;
    }

    /** Its outline layers, on which entities are highlighted. */
    public Outlines outlines() {
        return outlines;
    }

    /** The effects that its emitters name. */
    public ParticleEffects particleEffects() {
        return particleEffects;
    }

    public Color background() {
        return background;
    }

    public void setBackground(Color background) {
        this.background = background;
    }

    /** Its environment, shadows, fog and effects. */
    public Graphics graphics() {
        return graphics;
    }

    AssetManager assets() {
        return assets;
    }

    Looks looks() {
        return looks;
    }

    List<LineSource> lineSources() {
        return lineSources;
    }

    List<Dresser> dressers() {
        return dressers;
    }

    NodeLooks nodeLooks() {
        return nodeLooks;
    }

    long viewsRevision() {
        return viewsRevision;
    }

    Batches batches() {
        return batches;
    }

    Placements placements() {
        return placements;
    }
}
