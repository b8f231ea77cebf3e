package dev.colonnade.vulkan.internal;

import static dev.colonnade.vulkan.internal.Shapes.BALL;
import static dev.colonnade.vulkan.internal.Shapes.BLUE;
import static dev.colonnade.vulkan.internal.Shapes.GREEN;
import static dev.colonnade.vulkan.internal.Shapes.GREY;
import static dev.colonnade.vulkan.internal.Shapes.RED;
import static dev.colonnade.vulkan.internal.Shapes.SQUARE;
import static dev.colonnade.vulkan.internal.Shapes.square;
import static dev.colonnade.vulkan.internal.TestFrame.RIGHT_ANGLE;
import static dev.colonnade.vulkan.internal.TestFrame.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.render.Clustering;
import dev.colonnade.render.Fog;
import dev.colonnade.render.Light;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LocalLightsTest {
    private static final Vector3f AT_THE_WALL = new Vector3f(0, 0, -1);

    @RegisterExtension
    static final Stage stage = new Stage();

    @Test
    void aSpotLightIsAPointLightInsideItsConeAndFadesToItsEdge() {
        Vector3f place = new Vector3f(0, 0, 3);
        Picture point = stage.draw(wall(Light.point(place, Color.WHITE, 9, 100).withSpecular(Color.BLACK)));
        IntFunction<Picture> spot =
                exponent -> stage.draw(wall(Light.spot(place, AT_THE_WALL, Color.WHITE, 9, 100, RIGHT_ANGLE)
                        .withInnerAngle(0.8f)
                        .withExponent(exponent)
                        .withSpecular(Color.BLACK)));

        Picture gentle =
                spot.apply(1).shows(0, 0, GREY).shows(1, 0, point.rgb(1, 0)).shows(3.2, 0, Color.BLACK);
        assertThat(gentle.red(2.2, 0)).isBetween(spot.apply(4).red(2.2, 0) + 20, point.red(2.2, 0) - 20);
        spot.apply(0).shows(2.7, 0, point.rgb(2.7, 0)).shows(3.2, 0, Color.BLACK);
    }

    @Test
    void aRectangleLightsAsMuchOfTheSkyAsItFillsAndOnlyBeforeIt() {
        Vector3f place = new Vector3f(0, 0, 1);
        float square = 0.5f * 0.5541f;

        stage.draw(wall(panel(place, AT_THE_WALL, 1000, 1000))).shows(0, 0, GREY);
        stage.draw(wall(panel(place, AT_THE_WALL, 2, 2))).shows(0, 0, new Color(square, square, square));
        stage.draw(wall(panel(place, new Vector3f(0, 0, 1), 2, 2))).shows(0, 0, Color.BLACK);
        // Half of this one is behind the wall, and the rest fills half of its sky.
        stage.draw(wall(panel(new Vector3f(), new Vector3f(1, 0, 0), 2000, 2000)))
                .shows(1, 0, new Color(0.25f, 0.25f, 0.25f))
                .shows(-1, 0, Color.BLACK);

        Picture wide = stage.draw(wall(panel(place, AT_THE_WALL, 6, 1)));
        assertThat(wide.red(2.5, 0)).isGreaterThan(2 * wide.red(0, 2.5));
    }

    @Test
    void aMirrorShowsARectanglesShape() {
        Light panel = Light.rectArea(new Vector3f(0, 0, 5), AT_THE_WALL, GREY, 1, 8, 2);
        TestFrame frame = new TestFrame()
                .add(
                        Mesh.of(SQUARE, Material.of(Color.WHITE).withMetallic(1).withRoughness(0)),
                        at(0, 0, 0).scale(6));

        Picture picture = stage.draw(frame.litBy(panel)).shows(1.5, 0, GREY);
        assertThat(List.of(picture.red(2.5, 0), picture.red(0, 1))).allMatch(red -> red < 10);
    }

    @ParameterizedTest
    @CsvSource({"64,64,16,false", "1,1,1,false", "7,3,200,false", "16,16,16,true"})
    void clustersGiveThePlainPicture(int columns, int rows, int slices, boolean orthographic) {
        Random random = new Random(5);
        TestFrame frame = new TestFrame()
                .add(square(GREY), at(0, -1, -5).rotateX(-1.2f).scale(20))
                .add(Mesh.of(BALL, Material.of(GREY)), at(1, 1, 2));
        frame.lights = IntStream.range(0, 150)
                .<Light>mapToObj(i -> {
                    Vector3f place =
                            new Vector3f(random.nextFloat(-8, 8), random.nextFloat(-4, 4), random.nextFloat(-15, 7));
                    Color color = new Color(random.nextFloat(), random.nextFloat(), random.nextFloat());
                    float range = i == 0 ? Float.POSITIVE_INFINITY : random.nextFloat(1, 5);
                    return i % 3 == 1
                            ? Light.spot(place, new Vector3f(0, -1, 0), color, 2, range, 2)
                            : Light.point(place, color, 1, range);
                })
                .toList();
        frame.camera = orthographic ? frame.camera.orthographic(10, 40) : frame.camera;
        Picture plain = stage.draw(frame);

        frame.graphics.setClustering(new Clustering(columns, rows, slices, Float.POSITIVE_INFINITY));

        assertThat(stage.draw(frame).all()).isEqualTo(plain.all());
        assertThat(plain.covered()).isGreaterThan(3000);
    }

    @Test
    void clusteringLimitsTheRangeAndNeedsNoLocalLight() {
        TestFrame frame = wall(Light.point(new Vector3f(0, 0, 1), Color.WHITE, 5, Float.POSITIVE_INFINITY)
                .withSpecular(Color.BLACK));
        assertThat(stage.draw(frame).red(3, 0)).isGreaterThan(50);

        frame.graphics.setClustering(new Clustering(8, 8, 8, 3));
        assertThat(stage.draw(frame).shows(3, 0, Color.BLACK).red(1, 0)).isGreaterThan(50);
        stage.draw(frame.litBy()).shows(1, 0, Color.BLACK);
    }

    @Test
    void fogGrowsWithDistanceAndLeavesTheBackground() {
        TestFrame frame = new TestFrame().add(square(RED), at(0, 0, 0));
        frame.background = GREEN;

        frame.graphics.setFog(new Fog.Linear(BLUE, 4, 8));
        stage.draw(frame).shows(0, 0, new Color(0.375f, 0, 0.125f)).shows(3, 0, GREEN);
        frame.graphics.setFog(new Fog.Linear(BLUE, 6, 8));
        stage.draw(frame).shows(0, 0, RED);
        frame.graphics.setFog(new Fog.Exponential(BLUE, (float) Math.log(2) / 5));
        stage.draw(frame).shows(0, 0, new Color(0.25f, 0, 0.25f));
    }

    @Test
    void fogGlowsOnlyTowardsTheSun() {
        TestFrame frame = new TestFrame().add(square(RED), at(0, 0, 0));
        frame.graphics.setFog(new Fog.Linear(BLUE, 0, 1));

        frame.graphics.setFogGlow(new Fog.Glow(new Vector3f(0, 0, -3), GREEN));
        stage.draw(frame).shows(0, 0, new Color(0, 0.5f, 0.5f));
        frame.graphics.setFogGlow(new Fog.Glow(new Vector3f(0, 0, 3), GREEN));
        stage.draw(frame).shows(0, 0, BLUE);
    }

    private static Light panel(Vector3f place, Vector3f direction, float width, float height) {
        return Light.rectArea(place, direction, Color.WHITE, 1, width, height).withSpecular(Color.BLACK);
    }

    private static TestFrame wall(Light light) {
        return new TestFrame().add(square(GREY), at(0, 0, 0).scale(6)).litBy(light);
    }
}
