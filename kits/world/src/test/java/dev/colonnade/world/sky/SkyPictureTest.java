package dev.colonnade.world.sky;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.render.Screenshot;
import dev.colonnade.render.Shadows;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** The sky's colours through a day, and its clouds. */
class SkyPictureTest extends SkyOverAPlain {
    @Test
    void noonIsBlueAboveAndPaleAtTheHorizon() {
        Screenshot noon = level(0);
        Vector3f high = at(noon, MIDDLE, 2);

        assertThat(high.z).isGreaterThan(high.x + 100);
        assertThat(at(noon, MIDDLE, MIDDLE - 2).x).isGreaterThan(high.x + 60);
        assertThat(at(noon, MIDDLE, SIZE - 2).y).isBetween(160f, 220f);
        assertThat(directLight()
                        .direction()
                        .angle(bodies.bearing("sun").direction().negate()))
                .isLessThan(0.001f);
        assertThat(scene.graphics().shadows()).isEqualTo(Shadows.OFF);
    }

    @Test
    void cloudsDriftWithTheWindAndDoNotJumpWhenItTurns() {
        sky.setClouds(Clouds.NONE.withCover(0.4f), 0);
        sky.setWind(new Wind(0, 30, 0), 0);
        Screenshot first = look(new Bearing(0, 0.6f), 1);
        world.steps(120);
        Screenshot later = look(new Bearing(0, 0.6f), 1);
        sky.setWind(new Wind(3, 30, 0), 0);

        assertThat(changed(first, later)).isGreaterThan(400);
        assertThat(changed(later, look(new Bearing(0, 0.6f), 1))).isLessThan(20);
    }

    @Test
    void duskBurnsInTheWestAndIsCoolInTheEast() {
        clock.setTime(0.768);
        float west = bodies.bearing("sun").azimuth();

        Vector3f glow = at(level(west), MIDDLE + 8, MIDDLE - 3);
        Vector3f east = at(level(west - 3.14f), MIDDLE, MIDDLE - 12);

        assertThat(glow.x).isGreaterThan(230).isGreaterThan(glow.z + 70);
        assertThat(east.z).isGreaterThan(east.x);
    }

    @Test
    void nightIsBlueStarryAndMoonlit() {
        clock.setTime(0.95);

        Screenshot up = look(new Bearing(0, 0.9f), 0.4f);
        Vector3f moonlit = ground();
        assertThat(count(up, pixel -> pixel.z > pixel.x && pixel.z < 90)).isGreaterThan(SIZE * SIZE * 8 / 10);
        assertThat(count(up, pixel -> pixel.x > 50)).isGreaterThan(20);
        assertThat(moonlit.z).isGreaterThan(moonlit.x + 25);
        assertThat(moonlit.y).isBetween(60f, 120f);
        assertThat(directLight()
                        .direction()
                        .angle(bodies.bearing("moon").direction().negate()))
                .isLessThan(0.001f);

        bodies.set(SkyBody.MOON.withVisible(false), 0);
        assertThat(ground().y).isBetween(35f, moonlit.y - 15);
    }
}
