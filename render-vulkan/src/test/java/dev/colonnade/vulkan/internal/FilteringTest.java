package dev.colonnade.vulkan.internal;

import static dev.colonnade.vulkan.internal.Shapes.GREY;
import static dev.colonnade.vulkan.internal.Shapes.SQUARE;
import static dev.colonnade.vulkan.internal.TestFrame.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Texture;
import java.util.IntSummaryStatistics;
import java.util.stream.IntStream;
import org.joml.Matrix4x3f;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class FilteringTest {
    private static final Texture.Sampling ISOTROPIC =
            new Texture.Sampling(Texture.Wrap.REPEAT, Texture.Wrap.REPEAT, true, true, Texture.Mipmaps.NEAREST);

    @RegisterExtension
    static final Stage stage = new Stage();

    @BeforeAll
    static void askForAnisotropyOnAnyDriver() {
        System.setProperty("colonnade.anisotropy", "8");
    }

    @AfterAll
    static void leaveItToTheDriver() {
        System.clearProperty("colonnade.anisotropy");
    }

    @Test
    void mipmapsCalmFineDetail() {
        Matrix4x3f small = at(0, 0, 0).scale(0.33f);

        assertThat(contrastOfLanes(Texture.Sampling.PLAIN, small)).isGreaterThan(100);
        assertThat(contrastOfLanes(ISOTROPIC, small)).isLessThan(30);
    }

    @Test
    void anisotropyKeepsWhatRunsIntoTheDistance() {
        Matrix4x3f squashed = at(0, 0, 0).scale(3, 0.4f, 1);

        assertThat(contrastOfLanes(ISOTROPIC, squashed)).isLessThan(30);
        assertThat(contrastOfLanes(Texture.Sampling.DEFAULTS, squashed)).isGreaterThan(40);
    }

    @Test
    void theEdgesOfTrianglesAreSampledLikeTheirMiddles() {
        Texture halves = Texture.ofPixels("halves", 64, 64, Texture.Sampling.DEFAULTS);
        halves.setPixels(
                0,
                0,
                64,
                64,
                IntStream.range(0, 64 * 64)
                        .map(i -> i % 64 < 32 ? 0xFFFF0000 : 0xFF0000FF)
                        .toArray());
        Material material = Material.of(GREY).withTexture(Material.Slot.BASE_COLOR, halves);

        Picture picture = stage.draw(
                new TestFrame().add(Mesh.of(SQUARE, material), at(0, 0, 0).scale(4)));

        for (double along = 0.5; along < 3.5; along += 0.1) {
            picture.shows(along, along, Shapes.BLUE).shows(along + 0.1, along, Shapes.BLUE);
        }
    }

    private int contrastOfLanes(Texture.Sampling sampling, Matrix4x3f place) {
        Texture lanes = Texture.ofPixels("lanes", 64, 64, sampling);
        lanes.setPixels(
                0,
                0,
                64,
                64,
                IntStream.range(0, 64 * 64)
                        .map(i -> i % 8 < 4 ? 0xFFFFFFFF : 0xFF000000)
                        .toArray());
        Material material = Material.of(GREY).withTexture(Material.Slot.BASE_COLOR, lanes);
        Picture picture = stage.draw(new TestFrame().add(Mesh.of(SQUARE, material), place));
        IntSummaryStatistics reds =
                IntStream.range(-2, 3).map(x -> picture.red(x / 10.0, 0)).summaryStatistics();
        return reds.getMax() - reds.getMin();
    }
}
