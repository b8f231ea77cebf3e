package dev.colonnade.level;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.asset.internal.FileChanges;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.Resource;
import dev.colonnade.ecs.State;
import dev.colonnade.ecs.named.NamedBehavior;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.gltf.GltfFixture;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.level.internal.LevelDirector;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.scene.Drawn;
import dev.colonnade.scene.MaterialOverrides;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.scene.internal.draw.SceneFrames;
import dev.colonnade.simulation.SavedSimulation;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.steering.Agent;
import dev.colonnade.steering.Flow;
import dev.colonnade.steering.Roam;
import dev.colonnade.steering.Route;
import dev.colonnade.steering.Seek;
import dev.colonnade.steering.Separation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;

/** An engine with no renderer over a folder of level files, and a log of its level events and hooks. */
final class Playground implements AutoCloseable {
    @State
    record Stamina(int stamina) {}

    @Resource
    record Purse(int coins) {}

    @EntityClass(behaviors = NamedBehavior.class, components = Stamina.class)
    interface Hero extends SceneEntity {
        MeshConfig MESH = MeshConfig.of("box");
    }

    @EntityClass
    interface Gate extends SceneEntity {
        MeshConfig MESH = MeshConfig.of("sphere");
    }

    @EntityClass(components = {Agent.class, Seek.class, Flow.class, Route.class, Roam.class, Separation.class})
    interface Rover extends SceneEntity {}

    @EntityClass(components = MaterialOverrides.class)
    interface Flag extends Gate {}

    @EntityClass
    interface Referee {}

    /** It logs its hooks, throws from those that are {@link #broken}, and waits for {@link #files}. */
    final class Logged extends GameLevel {
        Logged(LevelContext context) {
            super(context);
        }

        @Override
        protected void prepare() {
            await(files, _ -> {});
            super.prepare();
        }

        @Override
        protected void buildScene() {
            super.buildScene();
            note("build");
        }

        @Override
        protected void onActivate() {
            note("activate");
        }

        @Override
        protected void onDeactivate() {
            note("deactivate");
        }

        @Override
        protected void onUnload() {
            note("unload");
        }

        private void note(String hook) {
            String entry = hook + " " + name();
            hooks.add(entry);
            runningAt.put(entry, engine.simulation().name());
            if (broken.contains(entry)) {
                throw new IllegalStateException(entry + " is broken");
            }
        }
    }

    final FileChanges fileChanges = new FileChanges();
    final Engine engine;
    final LevelDirector levels;
    final List<String> hooks = new ArrayList<>();
    final Map<String, String> runningAt = new HashMap<>();
    final Set<String> broken = new HashSet<>();

    /** Without {@code level:progress}. */
    final List<String> events = new ArrayList<>();

    CompletableFuture<?> files = CompletableFuture.completedFuture(null);

    private final Path folder;

    Playground(Path folder, Class<?>... systems) {
        this.folder = folder;
        SimulationBuilder game = Simulation.builder("idle")
                .entityClasses(Hero.class, Gate.class, Flag.class, Rover.class, Referee.class)
                .systems(systems)
                .resource(new Purse(0));
        engine = Engine.builder(game)
                .assets(AssetRoots.folder(folder).observedBy(fileChanges::watch))
                .display(Display.NONE)
                .open();
        levels = (LevelDirector) engine.levels();
        levels.registerClass("logged", Logged::new);
        engine.bus().on("level:*", event -> {
            if (!(event instanceof LevelProgressView)) {
                events.add(event.eventType() + " " + event.payload().toString().replace("\"", ""));
            }
        });
    }

    /** Registers a level whose scene is {@link GltfFixture#with} these properties. */
    void define(String name, String scene, String yaml) {
        new GltfFixture().with(scene).write(folder.resolve(name));
        String text = "name: %s\nclass: logged\nscene: model.gltf\n%s".formatted(name, yaml);
        levels.register(LevelConfig.read(engine.assets().roots().asset(write(name + "/level.yaml", text))));
    }

    /** Registers a level whose one spawn point, {@code start}, is this far along X. */
    void defineWithHero(String name, int x) {
        define(
                name,
                "scenes: [{nodes: [0, 1]}], nodes: [{translation: [%d, 0, 0], extras: {spawn: 'start'}},".formatted(x)
                        + " {name: 'Back door', translation: [0, 0, 9], rotation: [0, 1, 0, 0]}]",
                "spawns: {start: {entity: Hero, tags: [hero]}}");
    }

    /** Defines a level and goes there. */
    GameLevel play(String scene, String yaml) {
        define("Test", scene, yaml);
        return go(Transition.to("Test"));
    }

    GameLevel go(Transition transition) {
        return (GameLevel) levels.await(levels.transition(transition));
    }

    void clearLogs() {
        hooks.clear();
        events.clear();
    }

    List<String> eventTypes() {
        return events.stream().map(event -> event.split(" ", 2)[0]).toList();
    }

    List<String> loadedNames() {
        return levels.loaded().stream().map(Level::name).toList();
    }

    long[] all(Class<?> entityClass) {
        return engine.simulation()
                .query(Filter.with(entityClass))
                .sortBySpawnOrder()
                .toArray();
    }

    /** Where along X each drawn part starts, in rising order. */
    List<Float> drawnAlongX() {
        SceneFrames frames = new SceneFrames(engine.simulation());
        frames.awaitMeshes();
        return Drawn.in(frames.frame(1)).stream()
                .flatMap(drawn -> drawn.mesh().parts().stream()
                        .map(part -> part.geometry()
                                .transformed(drawn.current())
                                .bounds()
                                .orElseThrow()
                                .min()
                                .x()))
                .map(x -> Math.round(x * 100) / 100f)
                .sorted()
                .toList();
    }

    /** Saves the loaded levels, and returns what replaces them with fresh instances in that state. */
    Runnable save() {
        Map<String, SavedSimulation> saved = new TreeMap<>();
        levels.loaded()
                .forEach(level ->
                        saved.put(level.name(), level.simulation().snapshot().toSaved()));
        String current = levels.current().map(Level::name).orElse(null);
        return () -> levels.await(levels.restore(
                List.copyOf(saved.keySet()),
                current,
                level -> level.simulation().load(saved.get(level.name()))));
    }

    void reload() {
        save().run();
    }

    @Override
    public void close() {
        engine.close();
    }

    private String write(String path, String text) {
        GltfFixture.write(folder, path, text.getBytes(UTF_8));
        return path;
    }
}
