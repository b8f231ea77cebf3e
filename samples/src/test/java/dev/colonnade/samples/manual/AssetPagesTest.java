package dev.colonnade.samples.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.asset.cache.AssetScope;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.level.config.CameraConfig;
import dev.colonnade.level.config.CameraConfig.Setting;
import dev.colonnade.level.config.EntityDefinition;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.level.config.LightConfig;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.simulation.Simulation;
import java.nio.file.Path;
import java.util.List;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;

/** The code of the pages on assets and on level files. */
class AssetPagesTest {
    @Test
    void aScopeHoldsWhatItLoadsUntilItCloses() {
        try (Engine engine = Engine.builder(Simulation.builder("props"))
                .display(Display.NONE)
                .assets(AssetRoots.folder(Path.of("assets")))
                .open()) {
            try (AssetScope assets = engine.assets().openScope()) {
                assets.preload(List.of("arena.glb", "arena.yaml"));
                Mesh floor = assets.mesh("arena.glb#Floor");
                engine.scene().place(floor, new Matrix4f());

                assertThat(engine.assets().references())
                        .containsOnlyKeys("/arena.glb", "/arena.glb#Floor", "/arena.yaml");
            }
            assertThat(engine.assets().references()).isEmpty();
        }
    }

    @Test
    void aLevelIsBuiltInCode() {
        LevelConfig arena = LevelConfig.builder("Arena")
                .scene("arena.glb")
                .config("waves", 3)
                .spawn("player_start", EntityDefinition.of("PlayerEntity").with("health", 80))
                .camera(
                        "overview",
                        CameraConfig.of(CameraConfig.Type.ARC_ROTATE).with(Setting.RADIUS, 25))
                .light("Sun", LightConfig.override().withIntensity(0.5f))
                .build();

        int waves = arena.configData().read(config -> config.map().get("waves").integer(1));

        assertThat(waves).isEqualTo(3);
        assertThat(arena.spawns().get("player_start").config().get("health").asLong())
                .isEqualTo(80);
    }
}
