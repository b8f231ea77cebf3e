package dev.colonnade.asset.cache;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.colonnade.asset.AssetException;
import dev.colonnade.asset.AssetRoots;
import dev.colonnade.asset.internal.FileChanges;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnEvent;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.gltf.GltfFixture;
import dev.colonnade.gltf.Model;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.simulation.EventBus;
import dev.colonnade.simulation.Simulation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AssetManagerTest {
    @TempDir
    Path folder;

    private final EventBus bus = new EventBus();
    private final BlockingQueue<Runnable> busThread = new LinkedBlockingQueue<>();
    private final FileChanges changes = new FileChanges();
    private AssetManager assets;

    @BeforeEach
    void makeFiles() throws IOException {
        new GltfFixture().with("nodes: [{mesh: 0, name: 'a/../b'}]").write(folder);
        Files.writeString(folder.resolve("a.ogg"), "hum");
        assets = new AssetManager(AssetRoots.folder(folder).observedBy(changes::watch), bus, busThread::add);
    }

    @Test
    void aFileIsCachedUntilItsLastHolderCloses() {
        AssetScope first = assets.openScope();
        AssetScope second = assets.openScope();
        Model model = first.model("model.gltf");
        assertThat(first.model("/model.gltf")).isSameAs(model);
        assertThat(second.model("x\\..\\model.gltf")).isSameAs(model);
        assertThat(assets.references()).containsExactly(entry("/model.gltf", 2));

        first.close();
        first.close();
        assertThat(assets.references()).containsExactly(entry("/model.gltf", 1));
        second.close();
        assertThat(assets.references()).isEmpty();
        assertThat(assets.openScope().model("model.gltf")).isNotSameAs(model);
        assertThatThrownBy(() -> first.model("model.gltf")).hasMessageContaining("scope is closed");
    }

    @Test
    void aNodeHoldsItsModel() {
        try (AssetScope scope = assets.openScope()) {
            assertThat(scope.mesh("model.gltf#a/../b").parts()).hasSize(1);
            assertThat(assets.references()).containsOnlyKeys("/model.gltf", "/model.gltf#a/../b");
        }
        assertThat(assets.references()).isEmpty();
    }

    @Test
    void whatIsPreloadedIsNotReadAgain() throws IOException {
        assets.openScope().preload(List.of("model.gltf#a/../b", "a.ogg"));
        Files.delete(folder.resolve("model.gltf"));
        Files.delete(folder.resolve("a.ogg"));

        AssetScope later = assets.openScope();
        assertThat(MeshConfig.of("model.gltf").load(later).parts()).hasSize(1);
        assertThat(UTF_8.decode(later.bytes("a.ogg")).toString()).isEqualTo("hum");
        assertThat(later.bytes("a.ogg").remaining()).isEqualTo(3);
        assertThat(later.bytes("a.ogg").isReadOnly()).isTrue();
    }

    @Test
    void aFailureIsNeitherHeldNorCached() throws IOException {
        AssetScope scope = assets.openScope();
        assertThatThrownBy(() -> scope.mesh("model.gltf#c")).hasMessageContaining("has no node 'c'");
        assertThatThrownBy(() -> scope.bytes("b.ogg")).hasMessageEndingWith("b.ogg: no such file");
        assertThat(assets.references()).isEmpty();

        Files.writeString(folder.resolve("b.ogg"), "late");
        assertThat(scope.bytes("b.ogg").remaining()).isEqualTo(4);
    }

    @Test
    void aPreloadTriesEveryPathAndNamesEachThatFailed() {
        List<String> paths = List.of("gone.glb", "a.ogg", "../out.ogg", "model.gltf#c", "A.ogg", "a.ogg");
        assertThatThrownBy(() -> assets.openScope().preload(paths))
                .isInstanceOf(AssetException.class)
                .satisfies(e -> assertThat(e.getMessage().lines())
                        .satisfiesExactly(
                                line -> assertThat(line).isEqualTo("4 of 5 assets could not be preloaded:"),
                                line -> assertThat(line).contains("'gone.glb'", "no such file"),
                                line -> assertThat(line).contains("'../out.ogg'", "leaves the asset roots"),
                                line -> assertThat(line).contains("'model.gltf#c'", "has no node"),
                                line -> assertThat(line).contains("'A.ogg'", "there is 'a.ogg'")));
        assertThat(assets.references()).containsOnlyKeys("/a.ogg");
    }

    @Test
    void aPreloadRunsSixLoadsAtATime() throws Exception {
        CyclicBarrier six = new CyclicBarrier(6);
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        List<String> paths = IntStream.range(0, 18).mapToObj(i -> "f" + i).toList();
        new Preload(assets, paths, _ -> {
                    threads.add(Thread.currentThread());
                    assertThatCode(() -> six.await(1, TimeUnit.MINUTES)).doesNotThrowAnyException();
                })
                .run();
        assertThat(threads).hasSize(6);
    }

    @Test
    void subscribersHearAPreloadAndNoEntityDoes() {
        List<String> heard = new ArrayList<>();
        bus.on(AssetProgressView.class, event -> heard.add(event.done() + "/" + event.total()));
        bus.on(AssetErrorView.class, event -> heard.add("error " + event.path()));
        bus.on(AssetCompleteView.class, event -> heard.add(event.loaded() + " loaded, " + event.failed() + " failed"));
        try (Simulation simulation =
                Simulation.builder("a").entityClasses(Listener.class).bus(bus).build()) {
            simulation.attach();
            simulation.spawn(Listener.class);
            assertThatThrownBy(() -> assets.openScope().preload(List.of("a.ogg", "b.ogg")))
                    .isInstanceOf(AssetException.class);
            busThread.forEach(Runnable::run);
            simulation.step();
            assertThat(simulation.entityCount()).isOne();
        }
        assertThat(heard)
                .containsSubsequence("1/2", "2/2", "1 loaded, 1 failed")
                .contains("error b.ogg")
                .hasSize(4);
    }

    @Behavior
    static final class Leaving {
        @OnEvent
        void hear(AssetCompleteView event, Self self) {
            self.despawn();
        }
    }

    @EntityClass(behaviors = Leaving.class)
    interface Listener {}

    @Test
    void callbacksRunOnTheBusThreadWhichCanAlsoWait() throws InterruptedException {
        CompletableFuture<Model> model = assets.openScope().modelAsync("model.gltf");
        CompletableFuture<Thread> callback = model.thenApply(_ -> Thread.currentThread());
        assertThat(model.join().nodes()).hasSize(1);
        assertThat(callback).isNotDone();
        busThread.take().run();
        assertThat(callback).isCompletedWithValue(Thread.currentThread());

        CompletableFuture<Mesh> missing = assets.openScope().meshAsync("gone.glb");
        busThread.take().run();
        assertThat(missing.exceptionNow()).isInstanceOf(AssetException.class);
    }

    @Test
    void scopesShareOneTextureForAPath() {
        try (AssetScope one = assets.openScope();
                AssetScope other = assets.openScope()) {
            assertThat(one.texture("a.ogg")).isSameAs(other.texture("/a.ogg"));
            assertThat(one.texture("a.ogg").encoded().remaining()).isEqualTo(3);
            assertThatThrownBy(() -> one.texture("gone.png")).hasMessageContaining("gone.png: no such file");
        }
        assertThat(assets.references()).isEmpty();
    }

    @Test
    void threadsThatOpenAndCloseScopesShareOneLoadAndLeakNothing() {
        try (AssetScope keeper = assets.openScope();
                ExecutorService threads = Executors.newFixedThreadPool(8)) {
            List<CompletableFuture<Model>> loads = Stream.generate(() -> CompletableFuture.supplyAsync(
                            () -> {
                                try (AssetScope scope = assets.openScope()) {
                                    scope.mesh("model.gltf");
                                    keeper.model("model.gltf");
                                    return scope.model("model.gltf");
                                }
                            },
                            threads))
                    .limit(500)
                    .toList();
            assertThat(loads.stream().map(CompletableFuture::join).distinct()).hasSize(1);
        }
        assertThat(assets.references()).isEmpty();
    }

    @Test
    void aChangedTextureDropsWhatWasMadeFromItOnceItHasSettled() throws IOException {
        new GltfFixture().textured("wood.png").write(folder);
        Path texture = Files.write(folder.resolve("wood.png"), new byte[] {(byte) 0x89, 'P', 1});
        AssetScope holder = assets.openScope();
        Mesh before = holder.mesh("model.gltf");
        holder.bytes("a.ogg");

        // The same size and time, as a copy that keeps its dates has.
        Path saved = Files.write(folder.resolve("wood.tmp"), new byte[] {(byte) 0x89, 'P', 2});
        Files.setLastModifiedTime(saved, Files.getLastModifiedTime(texture));
        Files.move(saved, texture, StandardCopyOption.ATOMIC_MOVE);
        assertThat(changes.poll()).isEmpty();
        assertThat(changes.poll()).containsExactly("/wood.png");
        assertThat(changes.poll()).isEmpty();

        assets.evict(Set.of("/wood.png"));
        assertThat(holder.dependsOn(Set.of("/wood.png"))).isTrue();
        assertThat(holder.mesh("model.gltf")).isSameAs(before);
        assertThat(assets.references()).containsOnlyKeys("/a.ogg");
        Mesh after = assets.openScope().mesh("model.gltf");
        assertThat(after.parts()
                        .getFirst()
                        .material()
                        .texture(Material.Slot.BASE_COLOR)
                        .orElseThrow()
                        .encoded()
                        .get(2))
                .isEqualTo((byte) 2);
        holder.close();
        assertThat(assets.references()).containsOnlyKeys("/model.gltf");
    }

    @Test
    void aScopeDependsOnAFileThatItDidNotFind() throws IOException {
        AssetScope scope = assets.openScope();
        assertThatThrownBy(() -> scope.mesh("late.glb")).isInstanceOf(AssetException.class);
        Files.writeString(folder.resolve("late.glb"), "");
        changes.poll();
        assertThat(scope.dependsOn(changes.poll())).isTrue();
        assertThat(scope.dependsOn(Set.of("/a.ogg"))).isFalse();
    }
}
