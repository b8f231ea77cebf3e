package dev.colonnade.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.asset.LoggedWarnings;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.level.internal.property.Collider;
import dev.colonnade.mesh.Bounds;
import dev.colonnade.physics.Physics;
import dev.colonnade.render.Camera;
import dev.colonnade.render.Light;
import dev.colonnade.render.PostProcessing;
import dev.colonnade.scene.Position;
import dev.colonnade.simulation.Simulation;
import java.nio.file.Path;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.extension.RegisterExtension;

@EnabledIfSystemProperty(named = "colonnade.corpus", matches = ".+")
class ArenaTest {
    @RegisterExtension
    final LoggedWarnings warnings = new LoggedWarnings();

    @AutoClose
    private final Engine engine = Engine.builder(Simulation.builder("idle"))
            .assets(AssetRoots.folder(Path.of(System.getProperty("colonnade.corpus"), "blender")))
            .display(Display.NONE)
            .open();

    private GameLevel arena;

    @BeforeEach
    void load() {
        // This module has no solver. The colliders are tested beside that.
        engine.levels()
                .beforeBuild(level -> level.simulation().service(Physics.class).setEnabled(false));
        arena = (GameLevel) engine.levels()
                .loadForRestore(engine.levels().register("arena.yaml").name())
                .join();
    }

    @Test
    void markersAreWhereBlenderPutThem() {
        assertThat(arena.spawnPoints())
                .satisfiesExactly(
                        marker -> assertAt(marker, "PlayerEntity", new Vector3f(0, 1, 7), 0),
                        marker -> assertAt(marker, "EnemyEntity", new Vector3f(-6, 0, -6), 0),
                        marker -> assertAt(marker, "EnemyEntity", new Vector3f(3, 0.5f, 2), 0.9239f));
        assertThat(arena.entityMarkers())
                .satisfiesExactly(
                        marker -> assertAt(marker, "CrateEntity", new Vector3f(-3, 2, -2), 0.2588f),
                        marker -> assertAt(marker, "DoorEntity", new Vector3f(-0.75f, 0, -9.6f), 0));
    }

    @Test
    void ofFifteenMeshesTwoAreAdoptedAndFiveAreHelpers() {
        assertThat(arena.scenery().placedMeshes()).isEqualTo(8);
        Bounds bounds = arena.scenery().bounds().orElseThrow();
        assertThat(bounds.min().distance(-10.25f, -0.5f, -10.25f)).isLessThan(1e-4f);
        assertThat(bounds.max().distance(10.25f, 4, 10.25f)).isLessThan(1e-4f);
        assertThat(arena.nodes()
                        .named("Ramp")
                        .getFirst()
                        .attachment(Collider.class)
                        .orElseThrow()
                        .geometry()
                        .getFirst()
                        .name())
                .isEqualTo("Ramp_Collision");
    }

    @Test
    void theCameraAndLightsAimWhereBlenderAimedThem() {
        Camera camera = arena.scene().camera();
        List<Light> lights = arena.scene().lights();

        assertThat(camera.position()).isEqualTo(new Vector3f(0, 16, 20));
        assertThat(camera.rotation().transform(new Vector3f(0, 0, -1)).distance(0, -0.6157f, -0.788f))
                .isLessThan(1e-3f);
        assertThat(lights)
                .satisfiesExactly(
                        sun -> assertThat(sun).isInstanceOf(Light.Directional.class),
                        lamp -> assertThat(lamp).isInstanceOf(Light.Point.class),
                        sky -> assertThat(sky).isInstanceOf(Light.Hemispheric.class));
        assertThat(((Light.Directional) lights.getFirst()).direction().distance(-0.3536f, -0.7071f, -0.6124f))
                .isLessThan(1e-3f);
    }

    @Test
    void itsEffectsReachTheSceneAndNothingIsSaidOfThem() {
        assertThat(arena.scene().graphics().postProcessing())
                .isEqualTo(arena.config().postProcessing().orElseThrow())
                .isNotEqualTo(PostProcessing.NONE);
        assertThat(warnings.messages())
                .hasSize(2)
                .anyMatch(warning -> warning.endsWith("left out: the game has no audio channels."))
                .noneMatch(warning -> warning.contains("postProcessing"));
    }

    private static void assertAt(LevelMarker marker, String entity, Vector3f position, float turnY) {
        Position at = marker.node().position();
        assertThat(marker.definition().entity().value()).isEqualTo(entity);
        assertThat(position.distance(at.x(), at.y(), at.z())).isLessThan(1e-4f);
        assertThat(Math.abs(marker.node().rotation().y())).isCloseTo(turnY, within(1e-4f));
    }
}
