package dev.colonnade.vulkan.internal;

import static dev.colonnade.vulkan.internal.Shapes.BLUE;
import static dev.colonnade.vulkan.internal.Shapes.GREY;
import static dev.colonnade.vulkan.internal.Shapes.RED;
import static dev.colonnade.vulkan.internal.Shapes.square;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.asset.cache.AssetManager;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.mesh.Color;
import dev.colonnade.render.Tint;
import dev.colonnade.render.internal.frame.InstanceBlock;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.scene.internal.SceneSetup;
import dev.colonnade.scene.internal.content.SceneContents;
import dev.colonnade.scene.internal.draw.SceneFrames;
import dev.colonnade.simulation.Simulation;
import java.nio.file.Path;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class UploadTest {
    @EntityClass(components = Tint.class)
    interface Tile extends SceneEntity {}

    private static final int ONE_CHUNK_BYTES = InstanceBlock.ROWS * (2 * 48 + 16);

    @RegisterExtension
    final Stage stage = new Stage();

    @Test
    void onlyTheChunksThatChangeAreUploadedEvenWhenTheCountDoes() {
        SceneContents scene = new SceneContents(new AssetManager(AssetRoots.folder(Path.of(""))));
        scene.draw(Tile.class, square(GREY));
        scene.setCamera(new TestFrame().camera);
        scene.setBackground(Color.BLACK);
        new TestFrame().lights.forEach(scene::addLight);
        try (Simulation simulation = SceneSetup.addTo(
                        Simulation.builder("tiles").entityClasses(Tile.class), scene)
                .build()) {
            SceneFrames frames = new SceneFrames(simulation);
            Supplier<Picture> next = () -> {
                simulation.step();
                return stage.draw(frames.frame(1));
            };
            long first = simulation.spawn(Tile.class, new Position(-3, 0, 0));
            simulation.spawnMany(Tile.class, 20_000, new Position(100, 0, 0));
            IntStream.range(0, 3).forEach(_ -> next.get().shows(-3, 0, GREY));
            assertThat(stage.renderer.uploadedBytes()).isLessThan(200);

            simulation.set(first, new Tint(1, 0, 0));
            next.get().shows(-3, 0, RED);
            assertThat(stage.renderer.uploadedBytes()).isBetween(12_000L, 13_000L);

            simulation.spawn(Tile.class, new Position(3, 0, 0), new Tint(0, 0, 1));
            next.get().shows(-3, 0, RED).shows(3, 0, BLUE);
            assertThat(stage.renderer.uploadedBytes()).isLessThan(ONE_CHUNK_BYTES + 200);

            simulation.despawn(first);
            next.get().shows(-3, 0, Color.BLACK).shows(3, 0, BLUE);
            assertThat(stage.renderer.uploadedBytes()).isLessThan(2 * ONE_CHUNK_BYTES + 200);
        }
    }
}
