package dev.colonnade.vulkan.internal;

import static dev.colonnade.vulkan.internal.Shapes.*;
import static dev.colonnade.vulkan.internal.TestFrame.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.render.RenderException;
import dev.colonnade.render.internal.frame.InstanceBlock;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.joml.Matrix4x3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ScaleTest {
    @RegisterExtension
    final Stage stage = new Stage();

    @Test
    void buffersGrowToAMillionInstancesWithNoMoreDrawCalls() {
        TestBlock specks = new TestBlock();
        for (int row = 0; row < InstanceBlock.ROWS; row++) {
            specks.add(0, at(0, 0, 0), at(-3, 0, 0).scale(0.001f));
        }
        TestFrame frame = new TestFrame().add(square(RED), at(0, 3, 0)).add(square(GREEN), at(3, 0, 0));
        for (int blocks : new int[] {0, 10, 1000, 1}) {
            frame.blocks.subList(0, frame.blocks.size() - 1).clear();
            frame.blocks.addAll(0, Collections.nCopies(blocks, specks));
            stage.draw(frame).shows(0, 3, RED).shows(3, 0, GREEN);
            assertThat(stage.renderer.visibleInstances()).isEqualTo(blocks * InstanceBlock.ROWS + 2);
            assertThat(stage.renderer.drawCalls()).isEqualTo(5);
        }
    }

    @Test
    void blocksOfOneRowOrNoneCostOnlyTheirRows() {
        // At 1,024 rows each, these blocks would be past the smallest limit that a device may have.
        TestFrame frame = new TestFrame().add(square(RED), at(-3, 0, 0));
        frame.blocks.addAll(Collections.nCopies(
                4998, new TestBlock().add(0, at(0, 0, 0), at(0, 3, 0).scale(0.2f))));
        frame.blocks.add(new TestBlock());
        frame.add(square(GREEN), at(3, 0, 0));
        stage.draw(frame).shows(-3, 0, RED).shows(0, 3, RED).shows(3, 0, GREEN);
        assertThat(stage.renderer.visibleInstances()).isEqualTo(5000);
    }

    @Test
    void eachOfManyShuffledInstancesGetsItsOwnMesh() {
        TestFrame frame = new TestFrame();
        Random random = new Random(3);
        List<Color> colors = Stream.generate(() -> new Color(random.nextFloat(0.8f), random.nextFloat(0.8f), 0.5f))
                .limit(300)
                .toList();
        colors.forEach(color -> frame.meshes.add(square(color)));
        // Enough rows and meshes to need long segments. Each tile is drawn over and over, by the same mesh.
        int[] meshOfTile = random.ints(400, 0, colors.size()).toArray();
        for (int i = 0; i < 3 * InstanceBlock.ROWS; i++) {
            int tile = i < meshOfTile.length ? i : random.nextInt(meshOfTile.length);
            Matrix4x3f place = at(tileX(tile), tileY(tile), 0).scale(random.nextBoolean() ? 0.2f : -0.2f, 0.2f, 1);
            frame.add(meshOfTile[tile], place, place);
        }
        frame.blocks.addAll(1, Collections.nCopies(900, blockOfUnknownMeshes()));

        Picture picture = stage.draw(frame);
        for (int tile = 0; tile < meshOfTile.length; tile++) {
            picture.shows(tileX(tile), tileY(tile), colors.get(meshOfTile[tile]));
        }
    }

    @Test
    void framesInFlightSurviveMeshesAndBuffersThatChangeEveryFrame() {
        for (int i = 1; i <= 60; i++) {
            TestFrame frame =
                    new TestFrame().add(Mesh.of(square(1), Material.of(new Color(i / 100f, 0, 0))), at(i / 20f, 0, 0));
            for (int extra = 0; extra < 20 * i; extra++) {
                frame.add(0, at(0, 0, 0), at(0, 100, 0));
            }
            stage.renderer.render(frame);
        }
        new Picture(stage.renderer.screenshot())
                .shows(3.8, 0, new Color(0.6f, 0, 0))
                .shows(1.5, 0, Color.BLACK);
    }

    @Test
    void aFramePastTheLimitIsRefusedAndTheNextIsDrawn() {
        stage.renderer.render(new TestFrame().add(square(GREEN), at(0, 0, 0)));
        TestFrame frame = new TestFrame().add(square(RED), at(0, 0, 0));
        frame.blocks.addAll(Collections.nCopies(100_000, blockOfUnknownMeshes()));
        assertThatThrownBy(() -> stage.renderer.render(frame))
                .isInstanceOf(RenderException.class)
                .hasMessageMatching(".*102400016 rows of instances, but the limit on .* is \\d+\\.");
        new Picture(stage.renderer.screenshot()).shows(0, 0, GREEN);

        frame.blocks.subList(1, frame.blocks.size()).clear();
        stage.draw(frame).shows(0, 0, RED);
    }

    private static TestBlock blockOfUnknownMeshes() {
        TestBlock block = new TestBlock();
        for (int row = 0; row < InstanceBlock.ROWS; row++) {
            block.add(-1, at(0, 0, 0), at(0, 0, 0));
        }
        return block;
    }

    private static float tileX(int tile) {
        return tile % 20 * 0.5f - 4.75f;
    }

    private static float tileY(int tile) {
        return Math.floorDiv(tile, 20) * 0.5f - 4.75f;
    }
}
