package dev.colonnade.scene.internal.content;

import dev.colonnade.asset.cache.AssetManager;
import dev.colonnade.camera.CameraRig;
import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.State;
import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.input.DeviceState;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.mesh.source.MeshSource;
import dev.colonnade.particle.effect.ParticleEffects;
import dev.colonnade.render.Camera;
import dev.colonnade.render.Fog;
import dev.colonnade.render.Graphics;
import dev.colonnade.render.Light;
import dev.colonnade.render.View;
import dev.colonnade.scene.AdoptedNode;
import dev.colonnade.scene.DrawListener;
import dev.colonnade.scene.LineSource;
import dev.colonnade.scene.PlacedBatch;
import dev.colonnade.scene.PlacedMesh;
import dev.colonnade.scene.Scene;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.simulation.Simulation;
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
import org.jspecify.annotations.Nullable;

/** All that a scene has been given, with the revisions by which frames and mirrors follow it. */
public final class SceneContents implements Scene {

    private final AssetManager assets;
    private final Graphics graphics = new Graphics();
    private final FogEasing fogEasing = new FogEasing(graphics);
    private final Looks looks = new Looks();
    private final NodeLooks nodeLooks = new NodeLooks();
    private final Placements placements = new Placements();
    private final Batches batches = new Batches();
    private final OutlineLayers outlines = new OutlineLayers();
    private final Map<String, View> views = new LinkedHashMap<>();
    private final Map<String, View> viewsView = Collections.unmodifiableMap(views);
    private final List<LineSource> lineSources = new CopyOnWriteArrayList<>();
    private final List<DrawListener> drawListeners = new CopyOnWriteArrayList<>();
    private final SceneLights lights = new SceneLights();
    private final ParticleEffects particleEffects = new ParticleEffects();
    private final SceneCamera camera = new SceneCamera();
    private long viewsRevision;
    private Color background = new Color(0.02f, 0.025f, 0.04f);

    /** Creates a dark, empty scene whose camera looks at the origin from a few metres away. */
    public SceneContents(AssetManager assets) {
        this.assets = assets;
    }

    public static SceneContents of(Simulation simulation) {
        return (SceneContents) Scene.of(simulation);
    }

    @Override
    public void draw(Class<? extends SceneEntity> entityClass, Mesh mesh) {
        draw(entityClass, MeshConfig.of(mesh));
    }

    @Override
    public void draw(Class<? extends SceneEntity> entityClass, MeshSource source) {
        looks.set(entityClass, Look.of(source));
    }

    @Override
    public <R extends Record> void draw(
            Class<? extends SceneEntity> entityClass,
            Class<R> state,
            Function<? super R, ? extends MeshSource> sources) {
        requireState(state);
        looks.set(entityClass, Look.by(state, sources));
    }

    @Override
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

    @Override
    public PlacedMesh place(Mesh mesh, Matrix4fc world) {
        return placements.add(mesh, world);
    }

    @Override
    public PlacedBatch placeMany(Mesh mesh, int count) {
        return batches.add(mesh, count);
    }

    @Override
    public void addLight(Light light) {
        lights.add(light);
    }

    @Override
    public void setLight(String name, Light light) {
        lights.set(name, light);
    }

    @Override
    public void addDaylight() {
        addLight(SUNLIGHT);
        addLight(SKY_LIGHT);
    }

    @Override
    public boolean removeLight(Light light) {
        return lights.remove(light);
    }

    @Override
    public boolean removeLight(String name) {
        return lights.remove(name);
    }

    @Override
    public List<Light> lights() {
        return lights.view();
    }

    @Override
    @SuppressWarnings(
            "UnnecessaryMethodReference") // It makes an object of its own, so that closing twice removes no other.
    public Subscription addLines(LineSource source) {
        return enlist(lineSources, source::addTo);
    }

    @Override
    @SuppressWarnings("UnnecessaryMethodReference") // The same.
    public Subscription onBeforeDraw(DrawListener listener) {
        return enlist(drawListeners, listener::beforeDraw);
    }

    @Override
    public Camera camera() {
        return camera.shown();
    }

    @Override
    public Optional<CameraRig> cameraRig() {
        return camera.rig();
    }

    @Override
    public void setCamera(Camera fixed) {
        camera.fix(fixed);
    }

    @Override
    public void setCamera(CameraRig moving) {
        camera.follow(moving);
    }

    @Override
    public void setCameraFilter(UnaryOperator<Camera> filter) {
        camera.setFilter(filter);
    }

    /** Lets a rig answer a frame's input, in a view of this size in the mouse's coordinates.  */
    public void moveCamera(DeviceState devices, int width, int height, double seconds) {
        camera.move(devices, width, height, seconds);
    }

    @Override
    public void setView(String name, View view) {
        View before = views.put(Objects.requireNonNull(name, "name"), Objects.requireNonNull(view, "view"));
        viewsRevision += view.equals(before) ? 0 : 1;
    }

    @Override
    public boolean removeView(String name) {
        viewsRevision++;
        return views.remove(name) != null;
    }

    @Override
    public Map<String, View> views() {
        return viewsView;
    }

    @Override
    public OutlineLayers outlines() {
        return outlines;
    }

    @Override
    public ParticleEffects particleEffects() {
        return particleEffects;
    }

    @Override
    public Color background() {
        return background;
    }

    @Override
    public void setBackground(Color background) {
        this.background = background;
    }

    @Override
    public Graphics graphics() {
        return graphics;
    }

    @Override
    public void easeFog(@Nullable Fog fog, double seconds) {
        fogEasing.start(fog, seconds);
    }

    public FogEasing fogEasing() {
        return fogEasing;
    }

    public AssetManager assets() {
        return assets;
    }

    public Looks looks() {
        return looks;
    }

    public List<LineSource> lineSources() {
        return lineSources;
    }

    public List<DrawListener> drawListeners() {
        return drawListeners;
    }

    public NodeLooks nodeLooks() {
        return nodeLooks;
    }

    public long viewsRevision() {
        return viewsRevision;
    }

    public Batches batches() {
        return batches;
    }

    public Placements placements() {
        return placements;
    }

    private static <T> Subscription enlist(List<T> list, T entry) {
        list.add(entry);
        return () -> list.remove(entry);
    }
}
