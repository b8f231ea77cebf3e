package dev.colonnade.vulkan.internal;

import static dev.colonnade.vulkan.internal.Shapes.*;
import static dev.colonnade.vulkan.internal.TestFrame.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.render.Light;
import java.util.Collections;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class LightingTest {
    private static final Vector3fc AHEAD = new Vector3f(0, 0, -1);
    private static final Vector3fc UP = new Vector3f(0, 1, 0);
    private static final Material WHITE = Material.of(Color.WHITE);

    @RegisterExtension
    static final Stage stage = new Stage();

    @Test
    void directionalLightFollowsItsColourIntensityAndTheCosine() {
        wall(WHITE, Light.directional(AHEAD, new Color(1, 0.5f, 0), 0.5f).withSpecular(Color.BLACK))
                .shows(0, 0, new Color(0.5f, 0.25f, 0));
        wall(WHITE, Light.directional(new Vector3f(0, -4, -3), Color.WHITE, 1).withSpecular(Color.BLACK))
                .shows(0, 0, grey(0.6f));
        wall(WHITE, Light.directional(new Vector3f(0, 0, 1), Color.WHITE, 1)).shows(0, 0, Color.BLACK);
    }

    @Test
    void pointLightHasItsIntensityAtOneMetreAndFallsWithTheSquare() {
        wall(WHITE, lamp(1, 0.6f, Float.POSITIVE_INFINITY)).shows(0, 0, grey(0.6f));
        wall(WHITE, lamp(2, 0.6f, Float.POSITIVE_INFINITY)).shows(0, 0, grey(0.15f));
    }

    @Test
    void pointLightEndsAtItsRange() {
        assertThat(wall(WHITE, lamp(1, 0.6f, Float.POSITIVE_INFINITY)).red(2, 0))
                .isGreaterThan(50);
        assertThat(wall(WHITE, lamp(1, 0.6f, 2)).shows(2, 0, Color.BLACK).red(0, 0))
                .isGreaterThan(180);
    }

    @Test
    void hemisphericLightBlendsFromSkyToGround() {
        wall(WHITE, Light.hemispheric(new Vector3f(0, 0, 3), BLUE, RED, 1).withSpecular(Color.BLACK))
                .shows(0, 0, BLUE);
        wall(WHITE, Light.hemispheric(AHEAD, BLUE, RED, 1).withSpecular(Color.BLACK))
                .shows(0, 0, RED);
        wall(WHITE, Light.hemispheric(UP, BLUE, RED, 0.5f).withSpecular(Color.BLACK))
                .shows(0, 0, new Color(0.125f, 0, 0.125f));
    }

    @Test
    void smoothMetalMirrorsTheSkyAndTheGround() {
        Material chrome = Material.of(Color.WHITE).withMetallic(1).withRoughness(0);
        wall(chrome, Light.hemispheric(UP, BLUE, RED, 1)).shows(0, 2, BLUE).shows(0, -2, RED);
    }

    @Test
    void roughnessSpreadsAndDimsAHighlight() {
        Light sun = Light.directional(AHEAD, Color.WHITE, 0.2f);
        Picture smooth = wall(Material.of(GREY).withMetallic(1).withRoughness(0.2f), sun);
        Picture rough = wall(Material.of(GREY).withMetallic(1).withRoughness(0.8f), sun);
        assertThat(smooth.red(0, 0)).isGreaterThan(rough.red(0, 0) + 100);
        assertThat(smooth.red(4, 0)).isLessThan(rough.red(4, 0) - 20);
    }

    @Test
    void metalsTintTheirHighlightAndScatterNothing() {
        Light sun = Light.directional(AHEAD, Color.WHITE, 0.25f);
        // Head on, GGX reflects F0 / (4 roughness^4), which is 4 F0 here.
        wall(Material.of(RED).withMetallic(1).withRoughness(0.5f), sun).shows(0, 0, RED);
        wall(Material.of(RED).withRoughness(0.5f), sun).shows(0, 0, new Color(0.165f, 0.04f, 0.04f));
    }

    @Test
    void theSpecularColourTintsHighlights() {
        Light sun = Light.directional(AHEAD, Color.WHITE, 0.25f).withSpecular(new Color(0, 1, 0));
        wall(Material.of(GREY).withMetallic(1).withRoughness(0.5f), sun).shows(0, 0, GREEN);
    }

    @Test
    void aThousandLightsAddUp() {
        Light[] lights = Collections.nCopies(1000, lamp(1, 0.0005f, 100)).toArray(Light[]::new);
        wall(WHITE, lights).shows(0, 0, GREY);
    }

    @Test
    void brightLightRollsOffAndKeepsItsHue() {
        assertThat(Stream.of(0.8f, 1f, 1.5f, 4f)
                        .map(intensity -> sunlit(WHITE, intensity).red(0, 0)))
                .isSorted()
                .doesNotHaveDuplicates()
                .allMatch(red -> red > 225 && red < 255);
        Picture orange = sunlit(Material.of(new Color(1, 0.5f, 0.3f)), 4);
        assertThat(orange.blue(0, 0)).isLessThan(orange.red(0, 0) - 50);
        sunlit(WHITE, 1e9f).shows(0, 0, 0xFFFFFF);
    }

    private Picture sunlit(Material material, float intensity) {
        return wall(material, Light.directional(AHEAD, Color.WHITE, intensity).withSpecular(Color.BLACK));
    }

    private Picture wall(Material material, Light... lights) {
        return stage.draw(new TestFrame()
                .litBy(lights)
                .add(Mesh.of(SQUARE, material), at(0, 0, 0).scale(5)));
    }

    private static Light lamp(float distance, float intensity, float range) {
        return Light.point(new Vector3f(0, 0, distance), Color.WHITE, intensity, range)
                .withSpecular(Color.BLACK);
    }

    private static Color grey(float level) {
        return new Color(level, level, level);
    }
}
