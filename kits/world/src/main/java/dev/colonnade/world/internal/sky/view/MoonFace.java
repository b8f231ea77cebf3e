package dev.colonnade.world.internal.sky.view;

import dev.colonnade.mesh.Texture;
import dev.colonnade.world.internal.Curves;
import dev.colonnade.world.internal.Noise;
import org.joml.Vector2f;

/** The near side of the moon as it is seen from the earth, with north up: its seas, and a few bright craters. */
final class MoonFace {
    private static final int SIZE = 96;

    /** Each is x to the right, y up and a radius, in the moon's radii, and how dark it is. */
    private static final float[][] MARKS = {
        {-0.62f, 0.25f, 0.3f, 1}, // Procellarum
        {-0.62f, -0.02f, 0.22f, 0.9f},
        {-0.24f, 0.53f, 0.25f, 1}, // Imbrium
        {0.27f, 0.46f, 0.17f, 1}, // Serenitatis
        {0.5f, 0.15f, 0.2f, 1.1f}, // Tranquillitatis
        {0.81f, 0.3f, 0.11f, 1.1f}, // Crisium
        {0.75f, -0.13f, 0.15f, 0.9f}, // Fecunditatis
        {0.55f, -0.27f, 0.09f, 0.8f}, // Nectaris
        {-0.27f, -0.33f, 0.19f, 0.85f}, // Nubium
        {-0.57f, -0.41f, 0.11f, 0.9f}, // Humorum
        {0.05f, 0.22f, 0.1f, 0.7f}, // Vaporum
        {0, 0.83f, 0.1f, 0.6f}, // Frigoris
        {-0.14f, -0.69f, 0.06f, -0.5f}, // Tycho
        {-0.34f, 0.17f, 0.04f, -0.7f}, // Copernicus
    };

    private MoonFace() {}

    static Texture texture() {
        int[] pixels = new int[SIZE * SIZE];
        for (int i = 0; i < pixels.length; i++) {
            int row = i / SIZE;
            float x = 2 * (i % SIZE + 0.5f) / SIZE - 1;
            float y = 1 - 2 * (row + 0.5f) / SIZE;
            float rough = Noise.layered(11, 5 * x, 5 * y, 3);
            float dark = 0;
            for (float[] mark : MARKS) {
                float away = Vector2f.distance(x, y, mark[0], mark[1]) / mark[2] + 0.55f * rough;
                dark += mark[3] * Curves.smooth(1.3f, 0.75f, away);
            }
            float albedo = 0.85f - 0.42f * Math.min(dark, 1) + 0.14f * rough;
            pixels[i] = Texels.of(albedo, albedo, albedo, 1);
        }
        return Texels.texture("moon", SIZE, SIZE, Texture.Sampling.PLAIN, pixels);
    }
}
