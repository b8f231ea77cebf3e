package dev.colonnade.level;

import dev.colonnade.asset.Asset;
import dev.colonnade.asset.AssetException;
import dev.colonnade.gltf.Model;
import dev.colonnade.level.config.EnvironmentConfig;
import dev.colonnade.level.config.LevelPart;
import dev.colonnade.level.config.LevelStage;
import dev.colonnade.level.config.Located;
import dev.colonnade.level.config.ObjectConfig;
import dev.colonnade.level.internal.link.LoadFailures;
import dev.colonnade.level.internal.node.DrawnScenery;
import dev.colonnade.level.internal.node.ImportedNodes;
import dev.colonnade.level.internal.property.TriggerVolume;
import dev.colonnade.level.node.EntityTransform;
import dev.colonnade.level.node.SceneNode;
import dev.colonnade.level.node.SceneNodes;
import dev.colonnade.level.node.Scenery;
import dev.colonnade.scene.Scale;
import dev.colonnade.scene.internal.content.SceneContents;
import dev.colonnade.trigger.TriggerZone;
import dev.colonnade.trigger.Triggers;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * The level that its configuration describes, and the class of any that names no other. A subclass calls
 * {@code super.prepare()} and {@code super.buildScene()}, and adds its own work around them.
 */
public class GameLevel extends Level {

    /** What the scene file gave. */
    private record Content(ImportedNodes nodes, LevelStage stage, Markers markers) {}

    private final List<Runnable> preparedParts = new ArrayList<>();
    private @Nullable Content content;
    private @Nullable DrawnScenery scenery;

    public GameLevel(LevelContext context) {
        super(context);
    }

    /**
     * The nodes of the scene file, with what their handlers attached. There are none if the level has no such file. Like the
     * stage and the markers, they are there once what {@link #prepare} awaits has come, and not yet when it returns.
     */
    public final SceneNodes nodes() {
        return content().nodes();
    }

    /** The cameras and the lights. */
    public final LevelStage stage() {
        return content().stage();
    }

    /** In the scene file's order. */
    public final List<LevelMarker> spawnPoints() {
        return content().markers().spawnPoints();
    }

    /** In the scene file's order. */
    public final List<LevelMarker> entityMarkers() {
        return content().markers().entityMarkers();
    }

    /** How the nodes are drawn. It is there once {@link #buildScene} has run. */
    public final Scenery scenery() {
        return drawnScenery();
    }

    /** Preloads the assets, reads the scene file, sets up the graphics, cameras and lights, and calls the property handlers. */
    @Override
    protected void prepare() {
        if (!config().preload().isEmpty()) {
            progress(5, "Preloading assets");
            await(context().assets().preloadAsync(config().preload()), _ -> {});
        }
        LevelGraphics.apply(config(), scene());
        EnvironmentConfig environment = config().environment().orElse(null);
        if (environment != null) {
            await(LevelGraphics.load(environment, context()), scene().graphics()::setEnvironment);
        }
        if (!config().emitters().isEmpty()) {
            await(LevelEmitters.loadEffects(context()), effects -> effects.forEach(scene().particleEffects()::define));
        }
        for (LevelPart part : config().parts()) {
            await(part.prepare(simulation(), context().assets(), context().forRestore()), preparedParts::add);
        }
        Located file = config().scene().orElse(null);
        if (file == null) {
            content = contentOf(name(), null);
            return;
        }
        CompletableFuture<Model> model = context()
                .assets()
                .modelAsync(file.value())
                .exceptionally(failure -> {
                    throw blame(file, failure);
                });
        await(CompletableFuture.completedFuture("Reading the scene"), message -> progress(25, message));
        await(model, loaded -> {
            Asset source = context().assets().asset(file.value());
            progress(60, "Setting up cameras and lights");
            content = contentOf(source.name(), loaded);
            progress(70, "Handling properties");
            PropertyCall.handleAll(context(), link, source, nodes());
        });
    }

    /** Draws the nodes, adds their colliders, triggers and sounds and, unless the level is built for a restore, spawns its entities, emitters and groups. */
    @Override
    protected void buildScene() {
        progress(80, "Placing meshes");
        preparedParts.forEach(Runnable::run);
        preparedParts.clear();
        LevelColliders colliders =
                new LevelColliders(context(), nodes(), content().markers());
        Set<SceneNode> adopted = new HashSet<>(Markers.nodesOf(entityMarkers()));
        adopted.addAll(colliders.moving());
        DrawnScenery drawn = DrawnScenery.draw(
                content().nodes(), Markers.nodesOf(spawnPoints()), adopted, SceneContents.of(simulation()));
        scenery = drawn;
        colliders.build(drawn);
        nodes().all()
                .forEach(node -> node.attachment(TriggerVolume.class)
                        .ifPresent(volume -> addZone(volume, drawn.anchorOf(node))));
        LevelPlaces places = new LevelPlaces(context(), nodes(), drawn);
        await(LevelSounds.build(context(), nodes(), drawn, places), _ -> {});
        if (!context().forRestore()) {
            progress(90, "Spawning entities");
            new MarkerSpawner(context(), content().markers(), colliders).spawnAll(drawn.adoptions(), places);
        }
        LevelEmitters.spawnAll(context(), places);
        LevelGroups.spawnAll(context(), places);
    }

    /** The place of this object, or the nodes that mark this spawn, whether the level defines it or not, or else the nodes of this name. */
    @Override
    protected List<EntityTransform> arrivals(String place) {
        ObjectConfig object = config().objects().get(place);
        if (object != null) {
            return List.of(EntityTransform.of(
                    new LevelPlaces(context(), nodes(), drawnScenery()).worldOf(object.place(), new Vector3f())));
        }
        List<SceneNode> marked = nodes().all().stream()
                .filter(node -> place.equals(Markers.keyOf(node, Markers.SPAWN)))
                .toList();
        return (marked.isEmpty() ? nodes().named(place) : marked)
                .stream()
                        .map(node -> new EntityTransform(node.position(), node.rotation(), Scale.DEFAULTS))
                        .toList();
    }

    private Content contentOf(String fileName, @Nullable Model model) {
        LevelStage stage = LevelStage.of(config(), model == null ? List.of() : model.nodes());
        stage.applyTo(scene());
        ImportedNodes nodes = new ImportedNodes(fileName, model);
        return new Content(nodes, stage, new Markers(context(), nodes));
    }

    private void addZone(TriggerVolume volume, DrawnScenery.Anchor anchor) {
        if (!anchor.removed()) {

            simulation()
                    .service(Triggers.class)
                    .add(new TriggerZone(volume.trigger(), volume.box(), anchor.transform(), anchor.carrierIdentity()));
        }
    }

    private DrawnScenery drawnScenery() {
        return require(scenery, "after super.buildScene()");
    }

    private Content content() {
        return require(content, "in buildScene, or in an action that is given to await after super.prepare()");
    }

    private <T> T require(@Nullable T part, String when) {
        if (part == null) {
            throw new IllegalStateException("The level '%s' has not got that far. Ask %s.".formatted(name(), when));
        }
        return part;
    }

    private static RuntimeException blame(Located scene, Throwable failure) {
        return LoadFailures.causeOf(failure) instanceof AssetException cause
                ? new AssetException(scene.source() + ": the scene cannot be loaded: " + cause.getMessage(), cause)
                : new CompletionException(LoadFailures.causeOf(failure));
    }
}
