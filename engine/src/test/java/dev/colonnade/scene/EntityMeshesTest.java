package dev.colonnade.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.asset.LoggedWarnings;
import dev.colonnade.asset.cache.AssetManager;
import dev.colonnade.ecs.Commands;
import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.State;
import dev.colonnade.ecs.Step;
import dev.colonnade.ecs.With;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnUpdate;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Shapes;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.mesh.source.MeshSource;
import dev.colonnade.scene.internal.SceneSetup;
import dev.colonnade.scene.internal.content.SceneContents;
import dev.colonnade.scene.internal.draw.SceneFrames;
import dev.colonnade.simulation.History;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.simulation.Snapshot;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class EntityMeshesTest {
    private static final Mesh BOX = Mesh.of(Shapes.box(1, 1, 1), Material.of(Color.WHITE));

    @State
    record Loaded(long loadedAt, int triangles, int updatesBefore, int updates) {}

    @Behavior
    static final class Measured {
        @OnMeshLoaded
        void measure(LoadedRef state, Self self, Step step, @Reads EntityMeshes meshes) {
            state.loadedAt(state.loadedAt() + step.tick());
            state.updatesBefore(state.updates());
            state.triangles(meshes.meshOf(self.entity())
                    .map(mesh -> mesh.parts().getFirst().geometry().triangleCount())
                    .orElse(-1));
        }

        @OnUpdate
        void count(LoadedRef state) {
            state.updates(state.updates() + 1);
        }
    }

    @Component
    record Facets(int count) {}

    @EntityClass(behaviors = Measured.class)
    interface Crate extends SceneEntity {
        MeshConfig MESH = MeshConfig.of("box");
    }

    @EntityClass(components = Facets.class)
    interface Coin extends Crate {}

    @EntityClass
    interface Confused extends SceneEntity {
        MeshConfig ONE = MeshConfig.of("box");
        MeshSource OTHER = _ -> BOX;
    }

    interface Mint {
        @EachStep
        static void mint(Commands commands, FacetsCommands facets, GameRandom random, @With(Coin.class) Query coins) {
            facets.count(commands.spawn(Coin.class), random.wholeBetween(3, 9));
            if (coins.size() > 3) {
                commands.despawn(coins.get(random.wholeBetween(0, 3)));
            }
        }
    }

    @RegisterExtension
    final LoggedWarnings logged = new LoggedWarnings();

    private final SceneContents scene = new SceneContents(new AssetManager(AssetRoots.folder(Path.of(""))));
    private final SimulationBuilder game =
            SceneSetup.addTo(Simulation.builder("yard").entityClasses(Crate.class, Coin.class), scene);

    @AutoClose
    private final Simulation simulation = game.build();

    private final SceneFrames frames = new SceneFrames(simulation);

    @Test
    void aClassConstantIsDrawnInTheFrameOfTheSpawnAndIsInherited() {
        simulation.spawn(Coin.class);

        assertThat(triangles()).containsExactly(12);
    }

    @Test
    void theHookRunsOnceInTheStepAfterTheSpawnBeforeAnyUpdateAndNotAgainAfterARestore() {
        simulation.step();
        long crate = simulation.spawn(Crate.class);
        Snapshot before = simulation.snapshot();
        simulation.step();
        simulation.restore(simulation.snapshot());
        simulation.step();
        assertThat(simulation.get(crate, Loaded.class)).isEqualTo(new Loaded(1, 12, 0, 2));

        simulation.restore(before);
        simulation.step();
        assertThat(simulation.get(crate, Loaded.class)).isEqualTo(new Loaded(1, 12, 0, 1));
    }

    @Test
    void aVariationChangesWhicheverMeshASubclassHasAndEqualValuesShareIt() {
        scene.vary(
                Crate.class,
                Scale.class,
                (scale, source) -> assets -> source.load(assets)
                        .mapParts(part -> new Mesh.Part(
                                part.geometry().transformed(new Matrix4f().scale(scale.x())), part.material())));
        scene.draw(Coin.class, Facets.class, facets -> MeshConfig.of("box").with("size", facets.count()));
        EntityMeshes meshes = simulation.service(EntityMeshes.class);
        long crate = simulation.spawn(Crate.class, new Scale(2, 1, 1));
        long coin = simulation.spawn(Coin.class, new Facets(3), new Scale(2, 1, 1));
        long other = simulation.spawn(Coin.class, new Facets(3), new Scale(5, 1, 1));
        assertThat(Stream.of(crate, coin, other)
                        .map(entity -> meshes.meshOf(entity)
                                .flatMap(Mesh::bounds)
                                .orElseThrow()
                                .size()
                                .x))
                .containsExactly(2f, 6f, 15f);

        simulation.set(other, new Scale(2, 1, 1));
        assertThat(meshes.meshOf(other)).containsSame(meshes.meshOf(coin).orElseThrow());
    }

    @Test
    void framesGoOnWithoutAMeshThatIsStillLoading() {
        CompletableFuture<Mesh> slow = new CompletableFuture<>();
        scene.draw(Crate.class, _ -> slow.join());
        simulation.spawn(Crate.class);

        assertThat(triangles()).isEmpty();
        slow.complete(BOX);
        frames.awaitMeshes();
        assertThat(triangles()).containsExactly(12);
    }

    @Test
    void aFailedLoadIsLoggedOnceWithItsEntityAndLeavesTheSpawnAlone() {
        scene.draw(Crate.class, MeshConfig.of("models/gone.glb#crate"));
        long crate = simulation.spawn(Crate.class);
        simulation.spawn(Crate.class);

        simulation.step();
        simulation.step();

        assertThat(simulation.get(crate, Loaded.class).triangles()).isEqualTo(-1);
        assertThat(triangles()).isEmpty();
        assertThat(logged.messages()).singleElement().asString().contains("yard-1, a Crate", "gone.glb: no such file");
    }

    @Test
    void aMisspeltSourceIsLoggedInPlainWords() {
        scene.draw(Coin.class, Facets.class, _ -> MeshConfig.of("bx"));
        simulation.spawn(Coin.class, new Facets(5));

        assertThat(triangles()).isEmpty();
        assertThat(logged.messages()).singleElement().asString().contains("could not be loaded: The mesh source 'bx'");
    }

    @Test
    void equalStatesShareAMeshAndWritingAnotherChangesIt() {
        List<Facets> asked = new ArrayList<>();
        scene.draw(Coin.class, Facets.class, facets -> {
            asked.add(facets);
            return MeshConfig.of(Shapes.disc(1, facets.count()));
        });
        long first = simulation.spawn(Coin.class, new Facets(5));
        simulation.spawn(Coin.class, new Facets(7));
        simulation.spawn(Coin.class, new Facets(5));
        simulation.spawn(Coin.class, new Facets(1));
        assertThat(triangles()).containsExactly(5, 7, 5);

        simulation.set(first, new Facets(7));

        assertThat(triangles()).containsExactly(7, 7, 5);
        assertThat(asked).containsExactly(new Facets(5), new Facets(7), new Facets(1));
        assertThat(logged.messages()).singleElement().asString().contains("yard-4", "segments must be from 3");
    }

    @Test
    void theStateIsTheSameUnderRandomLoadDelaysRollbackAndWithNoRenderer() {
        scene.draw(Coin.class, Facets.class, facets -> _ -> {
            LockSupport.parkNanos(ThreadLocalRandom.current().nextInt(3_000_000));
            return Mesh.of(Shapes.disc(1, facets.count()), Material.of(Color.WHITE));
        });
        Set<Long> hashes = new HashSet<>();
        for (int run = 0; run < 4; run++) {
            try (Simulation minting = game.copy().systems(Mint.class).build()) {
                SceneFrames drawing = run % 2 == 0 ? new SceneFrames(minting) : null;
                History history = minting.keepHistory(3);
                for (int step = 0; step < 40; step++) {
                    minting.step();
                    history.rollBack(run < 2 ? 0 : history.steps());
                    if (drawing != null) {
                        drawing.frame(0);
                    }
                }
                long oldest = minting.query(Filter.with()).sortBySpawnOrder().get(0);
                assertThat(minting.get(oldest, Loaded.class).triangles())
                        .isEqualTo(minting.get(oldest, Facets.class).count());
                hashes.add(minting.stateHash());
            }
        }
        assertThat(hashes).hasSize(1);
    }

    @Test
    void twoMeshesInOneClassAreRefusedWhenTheSimulationIsBuilt() {
        assertThatIllegalArgumentException()
                .isThrownBy(game.entityClasses(Confused.class)::build)
                .withMessageContainingAll("Confused", "ONE", "OTHER");
    }

    private List<Integer> triangles() {
        return Drawn.in(frames.frame(0)).stream()
                .map(drawn -> drawn.mesh().parts().getFirst().geometry().triangleCount())
                .toList();
    }
}
