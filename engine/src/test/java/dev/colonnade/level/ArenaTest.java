package dev.colonnade.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.asset.LoggedWarnings;
import dev.colonnade.level.LevelLayout.SpawnPoint;
import dev.colonnade.render.Light;
import java.nio.file.Path;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.extension.RegisterExtension;

@EnabledIfSystemProperty(named = "colonnade.corpus", matches = ".+")
class ArenaTest {
    @RegisterExtension
    final LoggedWarnings warnings = new LoggedWarnings();

    @Test
    void spawnPointsAreWhereBlenderPutThem() {
        List<SpawnPoint> points = load("arena-basic.yaml").spawnPoints();
        assertThat(points).hasSize(3);
        assertSpawn(points.get(0), "PlayerEntity", new Vector3f(0, 1, 7), new Quaternionf());
        assertSpawn(points.get(1), "EnemyEntity", new Vector3f(-6, 0, -6), new Quaternionf());
        assertSpawn(points.get(2), "EnemyEntity", new Vector3f(3, 0.5f, 2), new Quaternionf(0, 0.9239f, 0, 0.3827f));
        assertThat(warnings.messages()).isEmpty();
    }

    @Test
    void fiveOfTheFifteenMeshesAreNotDrawn() {
        LevelLayout arena = load("arena-basic.yaml");
        assertThat(arena.placements()).hasSize(10);
        assertThat(arena.bounds().min().distance(-10.25f, -0.5f, -10.25f)).isLessThan(1e-4f);
        assertThat(arena.bounds().max().distance(10.25f, 4, 10.25f)).isLessThan(1e-4f);
    }

    @Test
    void theCameraAndLightsAimWhereBlenderAimedThem() {
        LevelLayout arena = load("arena-basic.yaml");
        assertThat(arena.camera().position()).isEqualTo(new Vector3f(0, 16, 20));
        assertThat(arena.camera().rotation().transform(new Vector3f(0, 0, -1)).distance(0, -0.6157f, -0.788f))
                .isLessThan(1e-3f);
        assertThat(arena.lights())
                .hasExactlyElementsOfTypes(Light.Directional.class, Light.Point.class, Light.Hemispheric.class);
        assertThat(((Light.Directional) arena.lights().getFirst()).direction().distance(-0.3536f, -0.7071f, -0.6124f))
                .isLessThan(1e-3f);
    }

    @Test
    void theFullLevelLoads() {
        assertThat(load("arena.yaml").spawnPoints()).hasSize(3);
        assertThat(warnings.messages()).isEmpty();
    }

    private static void assertSpawn(SpawnPoint point, String entity, Vector3f position, Quaternionf rotation) {
        assertThat(point.entity()).isEqualTo(entity);
        assertThat(point.position().distance(position)).isLessThan(1e-4f);
        assertThat(Math.abs(rotation.dot(new Quaternionf(point.rotation())))).isCloseTo(1, within(1e-4f));
    }

    private static LevelLayout load(String file) {
        return LevelLayout.load(AssetRoots.folder(Path.of(System.getProperty("colonnade.corpus"), "blender"))
                .asset(file));
    }
}
