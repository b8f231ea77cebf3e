package dev.colonnade.world.foliage;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Json;
import dev.colonnade.ecs.Writes;
import dev.colonnade.scene.internal.draw.SceneFrames;
import dev.colonnade.simulation.History;
import dev.colonnade.simulation.Migrations;
import dev.colonnade.simulation.SaveGame;
import dev.colonnade.simulation.SavedSimulation;
import dev.colonnade.simulation.Snapshot;
import dev.colonnade.world.TestWorld;
import dev.colonnade.world.internal.Contents;
import dev.colonnade.world.internal.foliage.Flora;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FarmablesTest {
    private static final String LEVEL = """
            terrain:
              seed: %d
              size: 100
              amplitude: 0
              props: [{ type: rock, density: 0.05 }]
              farmableProps:
                - { type: tree_pine, density: 0.01, scale: 1, minGap: 4, health: 30, respawnSeconds: 0.5, yields: { wood: 3, resin: 1 } }
                - { type: bush, density: 0.005, scale: 1, respawnSeconds: 0 }""";

    @TempDir
    Path folder;

    private TestWorld world;
    private Farmables farmables;
    private List<Long> all;
    private long pine;

    static final class Axe {
        private Axe() {}

        @EachStep
        static void chop(@Writes Farmables plants) {
            plants.hit(plants.nearest(0, 0, 0, 100), 12, Entities.NONE);
        }
    }

    @BeforeEach
    void open() {
        world = TestWorld.open(folder, LEVEL.formatted(1));
        farmables = world.service(Farmables.class);
        all = idsIn(world);
        pine = all.getFirst();
    }

    @AfterEach
    void close() {
        world.close();
    }

    @Test
    void hitsWearAPlantDownUntilItIsHarvestedAndItReturnsOnTime() {
        List<Json> hits = world.record("farmable:hit");
        List<Json> harvests = world.record("farmable:harvested");
        List<Json> respawns = world.record("farmable:respawned");

        assertThat(farmables.hit(pine, 20, Entities.NONE)).isTrue();
        assertThat(farmables.health(pine)).isEqualTo(10);
        assertThat(farmables.hit(pine, 20, Entities.NONE)).isTrue();
        assertThat(farmables.hit(pine, 20, Entities.NONE)).isFalse();
        world.steps(30);

        assertThat(hits).map(hit -> hit.get("health").asDouble()).containsExactly(10.0, 0.0);
        assertThat(harvests).singleElement().satisfies(harvest -> {
            assertThat(harvest.get("plant").asLong()).isEqualTo(pine);
            assertThat(harvest.get("type").asString()).isEqualTo("tree_pine");
            assertThat(harvest.get("x").asDouble()).isCloseTo(at(pine).x, within(1e-4));
            assertThat(harvest.get("yields")).isEqualTo(Json.of(Map.of("wood", 3, "resin", 1)));
        });
        assertThat(respawns).isEmpty();
        world.steps(1);
        assertThat(respawns).hasSize(1);
        assertThat(farmables.health(pine)).isEqualTo(30);
    }

    @Test
    void aRequestHitsAndABadOneDoesNothing() {
        HitFarmableEmitter requests = world.simulation().emitter(HitFarmableEmitter.class);
        requests.emit(pine, 5, Entities.NONE);
        requests.emit(pine, Float.NaN, Entities.NONE);
        requests.emit(pine, -5, Entities.NONE);
        requests.emit(pine + 1, 5, Entities.NONE);
        world.steps(1);

        assertThat(farmables.health(pine)).isEqualTo(25);
        assertThatIllegalArgumentException().isThrownBy(() -> farmables.hit(pine, -1, Entities.NONE));
        assertThatIllegalArgumentException().isThrownBy(() -> farmables.health(pine + 1));
    }

    @Test
    void manyPlantsKeepTheirOwnStateAndThoseWithNoRespawnTimeStayAwayUntilCalled() {
        all.forEach(plant -> farmables.harvest(plant, Entities.NONE));
        world.steps(40);

        assertThat(all)
                .allMatch(plant ->
                        farmables.health(plant) == (farmables.type(plant).equals("bush") ? 0 : 30));
        assertThat(farmables.respawn(all.getLast())).isTrue();
        assertThat(farmables.respawn(all.getLast())).isFalse();
        assertThat(farmables.health(all.getLast())).isEqualTo(100);
    }

    @Test
    void theNearestIsThatOfAPlainSearchAmongThoseThatStand() {
        all.subList(0, 40).forEach(plant -> farmables.harvest(plant, Entities.NONE));
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < 200; i++) {
            Vector3d from = new Vector3d(random.nextDouble(-60, 60), 1, random.nextDouble(-60, 60));
            double reach = i % 10 == 0 ? Double.POSITIVE_INFINITY : random.nextDouble(15);

            assertThat(farmables.nearest(from.x, from.y, from.z, reach))
                    .isEqualTo(all.stream()
                            .skip(40)
                            .filter(plant -> at(plant).distance(from) <= reach)
                            .min(Comparator.comparingDouble(plant -> at(plant).distance(from)))
                            .orElse(Farmables.NONE));
        }
    }

    @Test
    void aRayMeetsAPlantsCylinderWithinItsLength() {
        all.stream().skip(1).forEach(plant -> farmables.harvest(plant, Entities.NONE));
        Vector3f east = new Vector3f(2, 0, 0);
        Vector3f down = new Vector3f(0, -1, 0);

        assertThat(farmables.alongRay(at(pine).add(-10, 1, 0), east, 9.3)).isEqualTo(pine);
        assertThat(farmables.alongRay(at(pine).add(0.5, 20, 0), down, 10)).isEqualTo(pine);
        assertThat(List.of(
                        farmables.alongRay(at(pine).add(-10, 1, 0), east, 9.1),
                        farmables.alongRay(at(pine).add(-10, 1, 0.9), east, 20),
                        farmables.alongRay(at(pine).add(-10, 12, 0), east, 20),
                        farmables.alongRay(at(pine).add(1, 1, 0), east, 20),
                        farmables.alongRay(at(pine).add(0.9, 20, 0), down, 30)))
                .containsOnly(Farmables.NONE);
    }

    @Test
    void aHarvestRollsBackAndThePlantIsDrawnOnlyWhileItStands() {
        SceneFrames frames = new SceneFrames(world.simulation());
        Snapshot before = world.simulation().snapshot();
        long hash = world.simulation().stateHash();
        assertThat(Rows.at(frames.frame(1), at(pine))).isPresent();

        farmables.harvest(pine, Entities.NONE);
        Snapshot after = world.simulation().snapshot();
        assertThat(world.simulation().stateHash()).isNotEqualTo(hash);
        assertThat(Rows.at(frames.frame(1), at(pine))).isEmpty();

        world.simulation().restore(before);
        assertThat(Rows.at(frames.frame(1), at(pine))).isPresent();
        world.simulation().restore(after);
        assertThat(Rows.at(frames.frame(1), at(pine))).isEmpty();
        world.steps(31);
        assertThat(Rows.at(frames.frame(1), at(pine)).orElseThrow().details())
                .as("A farmable tree has no picture")
                .allMatch(detail ->
                        detail.parts().stream().allMatch(part -> part.geometry().triangleCount() > 2));
    }

    @Test
    void aSystemsHitsAreHeardInTheirStepAndReplayToTheSameState() {
        try (TestWorld felled = TestWorld.open(
                folder, LEVEL.formatted(1), TestWorld.builder().systems(FarmablesTest.Axe.class), _ -> {})) {
            History history = felled.simulation().keepHistory(50);
            List<Json> hits = felled.record("farmable:hit");
            felled.steps(50);
            long hash = felled.simulation().stateHash();

            history.rollBack(45);

            assertThat(hits).hasSize(50);
            assertThat(felled.simulation().stateHash()).isEqualTo(hash);
        }
    }

    @Test
    void aSaveKeepsThePlantsThatTheLevelStillHasAndTouchesNoOther() {
        world.steps(100);
        farmables.harvest(pine, Entities.NONE);
        farmables.hit(all.get(1), 5, Entities.NONE);
        SavedSimulation saved = SaveGame.of(world.simulation().snapshot(), Migrations.NONE, Map.of())
                .simulations()
                .getFirst();

        try (TestWorld same = TestWorld.open(folder, LEVEL.formatted(1).replace("rock", "fern"));
                TestWorld other = TestWorld.open(folder, LEVEL.formatted(2))) {
            same.simulation().load(saved);
            other.simulation().load(saved);
            List<Json> heard = other.record("farmable:*");

            assertThat(same.service(Farmables.class).health(pine)).isZero();
            assertThat(same.service(Farmables.class).health(all.get(1))).isEqualTo(25);
            same.service(Farmables.class).harvest(all.get(2), Entities.NONE);
            same.steps(30);
            assertThat(same.service(Farmables.class).health(all.get(2))).isZero();
            same.steps(1);
            assertThat(List.of(pine, all.get(2)))
                    .allMatch(plant -> same.service(Farmables.class).health(plant) == 30);
            assertThat(other.service(Farmables.class).exists(pine)).isFalse();
            assertThat(idsIn(other))
                    .allMatch(plant -> other.service(Farmables.class).health(plant) >= 30);
            other.steps(40);
            assertThat(heard).isEmpty();
        }
    }

    @Test
    void waitingAndSearchingMakeNoGarbage() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        farmables.harvest(all.getLast(), Entities.NONE);
        Vector3d from = new Vector3d(0, 1, 0);
        Vector3f way = new Vector3f(1, 0, 1);
        long before = 0;
        for (int i = -100; i < 1000; i++) {
            before = i == 0 ? threads.getCurrentThreadAllocatedBytes() : before;
            world.simulation().step();
            farmables.nearest(0, 0, 0, 20);
            farmables.alongRay(from, way, 20);
        }

        assertThat((threads.getCurrentThreadAllocatedBytes() - before) / 1000).isLessThan(16);
    }

    private Vector3d at(long plant) {
        return farmables.position(plant, new Vector3d());
    }

    private static List<Long> idsIn(TestWorld level) {
        return requireNonNull(level.service(Contents.class).get(Flora.class)).stands().stream()
                .filter(stand -> stand.species().farmable())
                .flatMap(stand -> IntStream.range(0, stand.size()).mapToObj(stand::id))
                .toList();
    }
}
