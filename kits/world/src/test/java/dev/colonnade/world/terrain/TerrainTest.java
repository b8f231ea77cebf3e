package dev.colonnade.world.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.Step;
import dev.colonnade.ecs.Writes;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.physics.CharacterController;
import dev.colonnade.physics.CharacterControllerOps;
import dev.colonnade.physics.Hit;
import dev.colonnade.physics.Physics;
import dev.colonnade.physics.PhysicsBody;
import dev.colonnade.physics.PhysicsBodyOps;
import dev.colonnade.physics.QueryFilter;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.scene.Vector3;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.simulation.Snapshot;
import dev.colonnade.world.TestWorld;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TerrainTest {
    private static final String ROUGH = """
            physics: true
            terrain: { seed: 3, biome: mountain, center: [100, -40], size: [75, 51], cellSize: 1.5 }
            """;
    private static final String TWO = """
            terrain: { size: 64 }
            biomeRegions:
              - { id: dunes, biome: desert, center: [20, 0], radius: 10, blend: 2, amplitude: 0, baseHeight: 4 }
            """;

    @EntityClass(behaviors = PhysicsBody.class)
    interface TerrainBall extends SceneEntity {
        MeshConfig MESH = MeshConfig.of("sphere");
    }

    @EntityClass(behaviors = CharacterController.class)
    interface TerrainHiker extends SceneEntity {}

    @Component
    record TerrainProbe(float x, float height) {}

    @EntityClass(components = TerrainProbe.class)
    interface TerrainSurveyor {}

    static final class Survey {
        private Survey() {}

        @EachEntity
        static void measure(TerrainProbeRef probe, @Reads Terrain terrain) {
            probe.height(terrain.heightAt(probe.x(), 0));
        }

        @EachStep
        static void scorch(Step step, @Writes GroundPaint paint) {
            if (step.tick() == 2) {
                paint.setColor("dunes", Color.BLACK);
            }
        }
    }

    @TempDir
    Path folder;

    @Test
    void heightsAndNormalsAreThoseThatPhysicsRaysFind() {
        try (TestWorld world = TestWorld.open(folder, ROUGH)) {
            Terrain terrain = world.service(Terrain.class);
            Random random = new Random(1);
            for (int i = 0; i < 2000; i++) {
                float x = random.nextFloat(62.6f, 137.4f);
                float z = random.nextFloat(-65.4f, -14.6f);
                Hit hit = world.service(Physics.class)
                        .raycast(new Position(x, 100, z), new Vector3(0, -1, 0), 200, QueryFilter.SOLID)
                        .orElseThrow();
                assertThat(terrain.heightAt(x, z)).isCloseTo(hit.point().y(), within(0.02f));
                assertThat(terrain.normalAt(x, z, new Vector3f())
                                .distance(
                                        hit.normal().x(),
                                        hit.normal().y(),
                                        hit.normal().z()))
                        .isLessThan(0.03f);
            }
        }
    }

    @Test
    void theBoundaryStopsBodiesAndCharacters() {
        String level = "physics: true\nterrain: { size: 24, amplitude: 0 }\nboundary: { inset: 2 }";
        SimulationBuilder game = TestWorld.builder().entityClasses(TerrainBall.class, TerrainHiker.class);
        try (TestWorld world = TestWorld.open(folder, level, game, _ -> {})) {
            Simulation simulation = world.simulation();
            long ball = simulation.spawn(TerrainBall.class, new Position(0, 30, 0));
            long hiker = simulation.spawn(TerrainHiker.class, new Position(0, 1, 0));
            simulation.access(PhysicsBodyOps.class).applyImpulse(ball, 60, 0, 0);
            simulation.access(CharacterControllerOps.class).walk(hiker, -8, -8);
            world.steps(200);
            assertThat(simulation.get(ball, Position.class).x()).isBetween(0f, 10f);
            assertThat(simulation.get(ball, Position.class).y()).isPositive();
            assertThat(simulation.get(hiker, Position.class).x()).isCloseTo(-9.6f, within(0.1f));
            assertThat(simulation.get(hiker, Position.class).z()).isCloseTo(-9.6f, within(0.1f));
            Terrain terrain = world.service(Terrain.class);
            assertThat(terrain.boundary()).contains(new Plot.Rectangle(-10, -10, 10, 10));
            assertThat(terrain.clamp(new Vector3d(50, 7, -3), 1)).isEqualTo(new Vector3d(9, 7, -3));
            assertThat(terrain.clamp(new Vector3d(50, 7, -3), 11)).isEqualTo(new Vector3d(0, 7, 0));
        }
    }

    @Test
    void queriesNameTheRegionAndHaveNoAnswerOutside() {
        try (TestWorld world = TestWorld.open(folder, TWO + "boundary: { enabled: false }")) {
            Terrain terrain = world.service(Terrain.class);
            assertThat(terrain.regionAt(20, 0).orElseThrow().id()).isEqualTo("dunes");
            assertThat(terrain.heightAt(20, 0)).isEqualTo(4);
            assertThat(terrain.groundAt(20, 0)).contains(GroundKind.SAND);
            assertThat(terrain.biomeAt(-20, 0)).contains(Biome.GRASSLAND);
            assertThat(terrain.heightAt(32, 32)).isFinite();
            for (double outside : new double[] {32.01, Double.NaN, Double.NEGATIVE_INFINITY}) {
                assertThat(terrain.heightAt(outside, 0)).isNaN();
                assertThat(terrain.regionAt(0, outside)).isEmpty();
                assertThat(terrain.groundAt(outside, 0)).isEmpty();
            }
            assertThat(terrain.clamp(new Vector3d(99), 0)).isEqualTo(new Vector3d(99));
        }
    }

    @Test
    void aLevelWithNoTerrainIsAllOutside() {
        try (TestWorld world = TestWorld.open(folder, "")) {
            Terrain terrain = world.service(Terrain.class);
            assertThat(terrain.heightAt(0, 0)).isNaN();
            assertThat(terrain.normalAt(0, 0, new Vector3f())).isEqualTo(new Vector3f(0, 1, 0));
            assertThat(terrain.regions()).isEmpty();
            assertThat(terrain.boundary()).isEmpty();
        }
    }

    @Test
    void theGroundFollowsTheLevelsSeedAndNotTheSimulationsSoThatAnySaveFitsIt() {
        assertThat(height("", 1)).isEqualTo(height("", 2));
        assertThat(height("seed: glen", 1)).isEqualTo(height("seed: glen", 2)).isNotEqualTo(height("seed: 7", 1));
    }

    @Test
    void queriesMakeNoGarbage() {
        try (TestWorld world = TestWorld.open(folder, ROUGH)) {
            Terrain terrain = world.service(Terrain.class);
            ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
            Vector3f normal = new Vector3f();
            Vector3d place = new Vector3d();
            long least = Long.MAX_VALUE;
            for (int round = 0; round < 3; round++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                for (int x = 50; x < 150; x++) {
                    terrain.normalAt(x, -40, normal);
                    terrain.groundAt(x, -40);
                    terrain.biomeAt(x, -40);
                    terrain.clamp(place.set(x, terrain.heightAt(x, -40), -40), 1);
                }
                least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
            }
            assertThat(least).isZero();
        }
    }

    @Test
    void systemsAskAndPaintAndThePaintRollsBack() {
        SimulationBuilder game =
                TestWorld.builder().entityClasses(TerrainSurveyor.class).systems(Survey.class);
        try (TestWorld world = TestWorld.open(folder, TWO, game, _ -> {})) {
            Simulation simulation = world.simulation();
            long surveyor = simulation.spawn(TerrainSurveyor.class, new TerrainProbe(20, 0));
            Snapshot before = simulation.snapshot();
            world.steps(4);
            GroundPaint paint = world.service(GroundPaint.class);
            assertThat(simulation.get(surveyor, TerrainProbe.class).height()).isEqualTo(4);
            assertThat(paint.coverOf("dunes").color()).isEqualTo(Color.BLACK);
            try (Simulation twin = simulation.buildFromSnapshot(simulation.snapshot())) {
                assertThat(twin.service(Terrain.class).heightAt(20, 0)).isEqualTo(4);
                assertThat(twin.service(GroundPaint.class).coverOf("dunes").color())
                        .isEqualTo(Color.BLACK);
            }
            simulation.restore(before);
            assertThat(paint.coverOf("dunes")).isEqualTo(Biome.DESERT.ground());
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> paint.reset("dune"))
                    .withMessageContaining("[base, dunes]");
        }
    }

    @Test
    void aLoadedGameHasItsGroundAndPaint() throws IOException {
        try (TestWorld world = TestWorld.open(folder, TWO)) {

            Files.writeString(folder.resolve("other.yaml"), TWO + "name: other");
            String level = world.engine.levels().register("other.yaml").name();
            world.engine.levels().await(world.engine.levels().transition(level));
            world.steps(2);

            float height = world.service(Terrain.class).heightAt(-7, 9);
            GroundTexture moss = new GroundTexture("moss.png", 5);
            world.service(GroundPaint.class).setTexture("base", moss);
            world.engine.saves().save("slot").join();
            world.service(GroundPaint.class).reset("base");
            world.engine.levels().await(world.engine.saves().load("slot"));
            world.steps(2);
            assertThat(world.service(Terrain.class).heightAt(-7, 9)).isEqualTo(height);
            assertThat(world.service(GroundPaint.class).coverOf("base").texture())
                    .contains(moss);
            world.service(GroundPaint.class).removeTexture("base");
            assertThat(world.service(GroundPaint.class).coverOf("base").texture())
                    .isEmpty();
        }
    }

    private float height(String keys, long seed) {
        try (TestWorld world = TestWorld.open(
                folder,
                "terrain: { size: 8, " + keys + " }",
                TestWorld.builder().seed(seed),
                _ -> {})) {
            return world.service(Terrain.class).heightAt(3, 3);
        }
    }
}
