package dev.colonnade.level;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.colonnade.asset.AssetException;
import dev.colonnade.asset.AssetRoots;
import dev.colonnade.asset.cache.AssetChangedView;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.gltf.GltfFixture;
import dev.colonnade.level.Playground.Gate;
import dev.colonnade.level.Playground.Hero;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.scene.EntityMeshes;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.internal.SceneReader;
import dev.colonnade.scene.internal.draw.SceneFrames;
import dev.colonnade.simulation.Simulation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
class HotReloadTest extends LevelFixture {
    private static final String HEAD = "name: A\nclass: logged\n";

    @Test
    void anEditedLevelIsBuiltBeforeTheOldOneGoes() throws IOException {
        Level old = start();
        save("A/level.yaml", HEAD + "scene: model.gltf\nspawns: {start: {entity: Gate}}");
        notice();

        assertThat(game.hooks).containsExactly("build A", "deactivate A", "activate A", "unload A");
        assertThat(game.eventTypes()).startsWith("level:transition:start").endsWith("level:transition:complete");
        assertThat(game.all(Gate.class)).hasSize(1);
        assertThat(levels.config("A")).containsSame(current().config());
        expectClosed(old);
    }

    @Test
    void anEnvironmentsImageIsPickedUpWhenItComesAndWhenItChanges() throws IOException {
        start();
        save("A/level.yaml", HEAD + "environment: {skybox: sky.hdr}");
        notice();
        assertThat(current().scene().graphics().environment().sky()).isEmpty();

        for (String content : List.of("dawn", "midday")) {
            save("A/sky.hdr", content);
            notice();
            assertThat(current()
                            .scene()
                            .graphics()
                            .environment()
                            .sky()
                            .orElseThrow()
                            .encoded())
                    .isEqualTo(UTF_8.encode(content));
        }
    }

    @Test
    void emittersTheirTexturesAndSpawnGroupsFollowTheirFiles() throws IOException {
        start();
        save(
                "A/level.yaml",
                HEAD + "emitters: {a: {rate: 1, texture: a.png}}\nspawnGroups: {b: {entity: Gate, count: 2}}");
        notice();
        save("A/a.png", "pixels");
        notice();
        engine.step();

        assertThat(engine.scene()
                        .particleEffects()
                        .get("a")
                        .look()
                        .texture()
                        .orElseThrow()
                        .encoded())
                .isEqualTo(UTF_8.encode("pixels"));
        assertThat(game.all(Gate.class)).hasSize(2);
    }

    @Test
    void anEditedSceneMovesWhatItSpawns() {
        start();
        new GltfFixture()
                .with("nodes: [{translation: [77, 0, 0], extras: {spawn: 'start'}}]")
                .write(folder.resolve("A"));
        notice();
        assertThat(simulation().get(game.all(Hero.class)[0], Position.class).x())
                .isEqualTo(77);
        assertThat(engine.assets().references()).containsExactly(entry("/A/model.gltf", 1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            level.yaml | {name: A, scene: [                                            | not valid YAML
            level.yaml | {name: A, scnee: model.gltf}                                  | Did you mean 'scene'?
            level.yaml | {name: B}                                                     | knows this level as 'A'
            level.yaml | {name: A, scene: gone.glb}                                    | gone.glb: no such file
            level.yaml | {name: A, scene: model.gltf, spawns: {start: {entity: Hreo}}} | Did you mean 'Hero'?
            model.gltf | {"asset":                                                     | model.gltf
            """)
    void aBrokenEditKeepsTheRunningLevelUntilItIsMended(String file, String text, String cause) throws IOException {
        Level old = start();
        long hash = simulation().stateHash();
        String before = Files.readString(folder.resolve("A").resolve(file));
        save("A/" + file, text);
        notice();

        assertThat(current()).isSameAs(old);
        assertThat(simulation().stateHash()).isEqualTo(hash);
        assertThat(levels.config("A")).containsSame(old.config());
        assertThat(warnings.messages()).singleElement().asString().contains(cause);

        save("A/" + file, before);
        notice();
        assertThat(current()).isNotSameAs(old);
    }

    @Test
    void anEditThatOnlyTheActivationRefusesKeepsTheRunningLevel() throws IOException {
        Level old = start();
        levels.registerClass("picky", context -> new GameLevel(context) {
            @Override
            protected void onActivate() {
                throw new AssetException("no such tune");
            }
        });

        save("A/level.yaml", "{name: A, class: picky}");
        notice();

        assertThat(current()).isSameAs(old);
        assertThat(simulation()).isSameAs(old.simulation());
        assertThat(levels.config("A")).containsSame(old.config());
        assertThat(game.hooks).containsExactly("deactivate A", "activate A");
        assertThat(warnings.messages()).containsExactly("no such tune");

        save("A/level.yaml", HEAD);
        notice();
        assertThat(current()).isNotSameAs(old);
    }

    @Test
    void anOldLevelThatFailsToUnloadIsStillReplaced() throws IOException {
        Level old = start();
        game.broken.add("unload A");

        save("A/level.yaml", HEAD);
        notice();

        assertThat(current()).isNotSameAs(old);
        assertThat(warnings.messages()).anyMatch(message -> message.contains("failed to unload cleanly"));
        expectClosed(old);
    }

    @Test
    void aFileThatAnEditLackedIsPickedUpWhenItComes() throws IOException {
        Level old = start();
        save("A/level.yaml", HEAD + "scene: new/model.gltf");
        notice();
        assertThat(current()).isSameAs(old);

        new GltfFixture().write(folder.resolve("A/new"));
        notice();
        assertThat(game.drawnAlongX()).hasSize(1);
        assertThat(game.all(Hero.class)).isEmpty();
    }

    @Test
    void otherLevelsAreBroughtUpToDateAndTheCurrentOneRunsOn() throws IOException {
        game.defineWithHero("Kept", 2);
        game.defineWithHero("Later", 3);
        levels.await(levels.load("Kept"));
        Level running = start();
        save("Kept/level.yaml", "{name: Kept, class: logged, config: {edited: true}}");
        save("Later/level.yaml", "{name: Later, class: logged, config: {edited: true}}");
        notice();

        assertThat(current()).isSameAs(running);
        assertThat(game.hooks).containsExactly("build Kept", "unload Kept");
        assertThat(levels.level("Kept")
                        .orElseThrow()
                        .config()
                        .config()
                        .get("edited")
                        .asBoolean())
                .isTrue();
        assertThat(levels.config("Later").orElseThrow().config().get("edited").asBoolean())
                .isTrue();
    }

    @Test
    void aWatchingEngineReloadsTheLevelAndTellsSubscribers() throws IOException {
        save("a.yaml", "name: A");
        try (Engine watching = watchingEngine()) {
            List<String> changed = new ArrayList<>();
            watching.bus().on(AssetChangedView.class, event -> changed.add(event.path()));
            watching.levels().await(watching.levels().activate(watching.levels().register("a.yaml")));

            save("a.yaml", "name: A\nlights: {lamp: {type: point}}");
            runUntil(watching, () -> !watching.scene().lights().isEmpty());
            assertThat(changed).containsExactly("/a.yaml");
        }
    }

    @Test
    void anEntitysMeshFollowsItsTextureAndOutlivesABrokenModel() throws IOException {
        new GltfFixture().textured("wood.png").write(folder);
        Files.write(folder.resolve("wood.png"), new byte[] {(byte) 0x89, 'P'});
        try (Engine watching = watchingEngine()) {
            watching.scene().draw(Gate.class, MeshConfig.of("model.gltf"));
            long gate = watching.simulation().spawn(Gate.class);
            EntityMeshes meshes = watching.simulation().service(EntityMeshes.class);
            Supplier<Mesh> mesh = () -> meshes.meshOf(gate).orElseThrow();
            SceneReader reader = new SceneReader(watching.simulation());
            Mesh first = mesh.get();
            reader.forEach(_ -> {});

            Files.write(folder.resolve("wood.png"), new byte[] {(byte) 0x89, 'P', 'N'});
            runUntil(watching, () -> !mesh.get().equals(first));
            Mesh second = mesh.get();
            assertThat(second.parts()
                            .getFirst()
                            .material()
                            .texture(Material.Slot.BASE_COLOR)
                            .orElseThrow()
                            .encoded()
                            .remaining())
                    .isEqualTo(3);
            assertThat(new SceneFrames(watching.simulation()).frame(1).meshes())
                    .contains(second)
                    .doesNotContain(first);
            assertThat(reader.hasChanged()).isTrue();

            save("model.gltf", "{");
            runUntil(watching, () -> !warnings.messages().isEmpty());
            assertThat(warnings.messages())
                    .singleElement()
                    .asString()
                    .contains("a Gate, stays as it was", "model.gltf");
            assertThat(mesh.get()).isSameAs(second);

            new GltfFixture().write(folder);
            runUntil(
                    watching,
                    () -> mesh.get()
                            .parts()
                            .getFirst()
                            .material()
                            .texture(Material.Slot.BASE_COLOR)
                            .isEmpty());
        }
    }

    private Level start() {
        game.defineWithHero("A", 1);
        Level level = game.go(Transition.to("A"));
        engine.fixedFrame();
        game.clearLogs();
        warnings.messages().clear();
        return level;
    }

    private Level current() {
        return levels.current().orElseThrow();
    }

    /** Does what a watching engine does, without the wait. */
    private void notice() {
        assertThat(game.fileChanges.poll()).isEmpty();
        Set<String> changed = game.fileChanges.poll();
        engine.assets().evict(changed);
        levels.reloadChanged(changed);
        levels.awaitAll();
    }

    /** As careful editors save: beside the file, and then over it. */
    private void save(String path, String text) throws IOException {
        Files.move(
                Files.writeString(folder.resolve(path + "~"), text),
                folder.resolve(path),
                StandardCopyOption.ATOMIC_MOVE);
    }

    private Engine watchingEngine() {
        return Engine.builder(Simulation.builder("idle").entityClasses(Gate.class))
                .assets(AssetRoots.folder(folder))
                .display(Display.NONE)
                .watch(true)
                .open();
    }

    private static void runUntil(Engine running, BooleanSupplier reached) {
        while (!reached.getAsBoolean()) {
            assertThat(Thread.currentThread().isInterrupted())
                    .as("the test's time is up")
                    .isFalse();
            LockSupport.parkNanos(10_000_000);
            running.fixedFrame();
        }
    }
}
