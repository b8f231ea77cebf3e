package dev.colonnade.world.sky;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Texture;
import dev.colonnade.render.Fog;
import dev.colonnade.render.Light;
import dev.colonnade.render.Screenshot;
import dev.colonnade.render.Shadows;
import dev.colonnade.scene.Scene;
import dev.colonnade.world.TestWorld;
import dev.colonnade.world.weather.Weather;
import dev.colonnade.world.weather.WeatherState;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The light and the fog that the sky gives a scene. */
class SkyLightTest extends SkyOverAPlain {
    @Test
    void aLevelsSkyTurnsShadowsOnAndShowsItsStarMap(@TempDir Path folder) throws IOException {
        new Screenshot(1, 1, new int[] {0x00c000}).writePng(folder.resolve("map.png"));
        String level = "sky: { time: 0, clouds: { cover: 0 }, stars: { map: map.png } }";
        try (TestWorld outdoors = TestWorld.drawn(folder, level, 4, 4)) {
            Vector3f up = at(outdoors.look(EYE, new Vector3f(0, 9, -3)), 2, 2);

            assertThat(up.y).isGreaterThan(up.z + 80);
            assertThat(outdoors.engine.scene().graphics().shadows().mode()).isEqualTo(Shadows.Mode.CASCADED);
        }
    }

    @Test
    void aLevelWithNoSkyMayStillHaveItsLight(@TempDir Path folder) {
        try (TestWorld studio = TestWorld.drawn(folder, "lighting: { envLight: { mode: sky } }", 4, 4)) {
            Scene lit = studio.engine.scene();
            studio.engine.fixedFrame();
            assertThat(lit.graphics().environment().strength()).isPositive();
            assertThat(lit.graphics().environment().light()).isPresent();
            assertThat(lit.graphics().postProcessing().passes()).isEmpty();
            assertThat(lit.graphics().fog()).isEmpty();
        }
    }

    @Test
    void theLightPassesFromTheSunToTheMoonWithNoJump() {
        Vector3f last = null;
        for (double time = 0.775; time < 0.79; time += 0.0005) {
            clock.setTime(time);
            Light.Directional light = directLight();
            Vector3f shine = new Vector3f(light.direction())
                    .mul(light.color().r() + light.color().b());
            assertThat(last == null ? 0 : last.distance(shine)).isLessThan(0.07f);
            last = shine;
        }
        assertThat(last.x).as("it comes from the east by then").isNegative();
    }

    @Test
    void theSkyMeetsTheFogWithNoSeam() {
        for (WeatherState weather : List.of(WeatherState.CLEAR, WeatherState.FOG)) {
            world.service(Weather.class).set(weather, 0);
            clock.setTime(0.76);
            for (float azimuth : new float[] {1.5f, 4.3f}) {
                Screenshot horizon = look(new Bearing(azimuth, 0), 0.004f);

                assertThat(at(horizon, MIDDLE, MIDDLE - 1).distance(at(horizon, MIDDLE, MIDDLE + 1)))
                        .isLessThan(12);
            }
        }
    }

    @Test
    void aFixedFogKeepsItsColourAndOneFromTheSkyItsDistances() {
        Color red = new Color(0.5f, 0, 0);
        scene.graphics().setFog(new Fog.Linear(red, 10, 200));
        world.engine.fixedFrame();
        assertThat(scene.graphics().fog()).contains(new Fog.Linear(red, 10, 200));

        sky.setLighting(sky.lighting().withFogColor(Lighting.FogColor.SKY));
        world.engine.fixedFrame();
        Color day = scene.graphics().fog().orElseThrow().color();
        assertThat(day.b()).isGreaterThan(day.r());
        assertThat(scene.graphics().fog()).contains(new Fog.Linear(day, 10, 200));

        world.service(Weather.class).set(WeatherState.FOG, 0);
        clock.setTime(0);
        world.engine.fixedFrame();
        assertThat(((Fog.Linear) scene.graphics().fog().orElseThrow()).end()).isLessThan(120);
        assertThat(scene.graphics().fog().orElseThrow().color().g()).isLessThan(0.05f);
    }

    @Test
    void theEnvironmentGivesTheSameLightAndIsRetakenWhenTheCoverMoves() {
        Vector3f hemispheric = ground();
        sky.setLighting(Lighting.DEFAULTS);
        sky.refreshEnvLight();
        assertThat(ground().distance(hemispheric)).isLessThan(6);
        Texture picture = scene.graphics().environment().light().orElseThrow();
        long revision = picture.revision();

        sky.setClouds(Clouds.NONE.withCover(0.09f), 0);
        world.engine.fixedFrame();
        assertThat(picture.revision()).isEqualTo(revision);
        sky.setClouds(Clouds.NONE.withCover(0.5f), 0);
        assertThat(count(look(new Bearing(0, 0.5f), 1), pixel -> pixel.x > 170)).isGreaterThan(SIZE * SIZE / 5);
        assertThat(picture.revision()).isEqualTo(revision + 1);
    }

    @Test
    void brightnessAndAnAmbientOverrideChangeTheLight() {
        clock.setTime(0);
        Vector3f plain = ground();

        sky.setLighting(sky.lighting().withBrightness(2));
        assertThat(ground().y).isGreaterThan(plain.y + 20);
        sky.setAmbient(new Color(1, 0, 0), 2, 0);
        assertThat(ground().x).isGreaterThan(200);
        sky.resetAmbient(0);
        assertThat(ground().x).isLessThan(150);
    }
}
