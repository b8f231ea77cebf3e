package dev.colonnade.world.internal.sky.view;

import dev.colonnade.mesh.Texture;
import dev.colonnade.world.internal.Curves;
import dev.colonnade.world.internal.Noise;
import dev.colonnade.world.internal.sky.model.Firmament;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The galaxy as a star map: north is up, the sun's place at the start of spring is in the middle, and east is to the left. */
final class MilkyWay {
    /** The galaxy's north pole, in equatorial axes. */
    static final Vector3fc POLE = Firmament.equatorial(Math.toRadians(192.86), Math.toRadians(27.13), new Vector3f());

    private static final Vector3fc CORE =
            Firmament.equatorial(Math.toRadians(266.4), Math.toRadians(-28.94), new Vector3f());
    private static final int WIDTH = 512;
    private static final int HEIGHT = 256;

    /** The sine of the galactic latitude at which it has faded out. */
    private static final float EDGE = 0.42f;

    private MilkyWay() {}

    static Texture texture() {
        int[] pixels = new int[WIDTH * HEIGHT];
        Vector3f[] meridians = IntStream.range(0, WIDTH)
                .mapToObj(column -> Firmament.equatorial(Math.TAU * (0.5 - (column + 0.5) / WIDTH), 0, new Vector3f()))
                .toArray(Vector3f[]::new);
        Vector3f place = new Vector3f();
        for (int row = 0; row < HEIGHT; row++) {
            float north = (float) Curves.cos(Math.PI * (row + 0.5) / HEIGHT);
            float level = (float) Math.sqrt(1 - north * north);
            for (int column = 0; column < WIDTH; column++) {
                place.set(meridians[column].x * level, meridians[column].y * level, north);
                pixels[row * WIDTH + column] = Math.abs(place.dot(POLE)) < EDGE ? light(place) : 0xff000000;
            }
        }
        return Texels.texture("milky way", WIDTH, HEIGHT, Texels.PANORAMA, pixels);
    }

    /** Clouds of stars that thicken and warm towards the core, split by a lane of dust. */
    private static int light(Vector3fc place) {
        float height = place.dot(POLE);
        float core = Curves.smooth(0.1f, 1, place.dot(CORE));
        float clouds = noise(3, place, 6) + 0.6f * noise(4, place, 15) + 0.45f * noise(5, place, 38);
        float veil = Curves.smooth(EDGE, 0, Math.abs(height));
        float band = Curves.smooth(0.17f + 0.12f * core * core, 0, Math.abs(height + 0.04f * clouds));
        float lane = Math.abs(height + 0.09f * noise(6, place, 4) + 0.045f * clouds);
        float dust = 1 - (0.5f + 0.35f * core) * Curves.smooth(0.06f, 0.005f, lane);
        float stars = band * band * (0.5f + 0.9f * core) * Math.max(0.15f, 0.8f + 0.6f * clouds) * dust;
        float haze = veil * veil * (0.8f + 0.4f * clouds) * dust;
        return Texels.ofLight(
                0.06f * stars * (0.7f + 0.35f * core) + 0.008f * haze,
                0.06f * stars + 0.01f * haze,
                0.06f * stars * (1.7f - 0.35f * core) + 0.03f * haze);
    }

    private static float noise(long seed, Vector3fc place, float scale) {
        return Noise.at(seed, place.x() * scale, place.y() * scale, place.z() * scale);
    }
}
