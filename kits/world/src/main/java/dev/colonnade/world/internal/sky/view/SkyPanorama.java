package dev.colonnade.world.internal.sky.view;

import dev.colonnade.mesh.Texture;
import dev.colonnade.world.internal.Curves;
import org.joml.Vector3f;

/** A small picture of the sky with its clouds and without the sun's disc, laid out as an environment's panorama is. */
final class SkyPanorama {
    private static final int WIDTH = 128;
    private static final int HEIGHT = 64;

    final Texture texture = Texture.ofPixels("sky", WIDTH, HEIGHT, Texels.PANORAMA);

    /** What its colours are to be multiplied by. */
    float scale = 1;

    /** The light that it gives a surface that faces up, and one that faces down. */
    final Vector3f up = new Vector3f();

    final Vector3f down = new Vector3f();

    private final int[] pixels = new int[WIDTH * HEIGHT];
    private final Vector3f color = new Vector3f();
    private final Vector3f mist = new Vector3f();
    private final Vector3f cloud = new Vector3f();
    private final float[] east = new float[WIDTH];
    private final float[] south = new float[WIDTH];
    private final CloudNoise noise;

    SkyPanorama(CloudNoise noise) {
        this.noise = noise;
        for (int column = 0; column < WIDTH; column++) {
            double longitude = Math.TAU * ((column + 0.5) / WIDTH - 0.5);
            east[column] = (float) Curves.cos(longitude);
            south[column] = (float) Curves.sin(longitude);
        }
    }

    void paint(Daylight sky, SkyFog fog, CloudDrift drift) {
        color.set(sky.horizon)
                .max(sky.cloudLit)
                .max(fog.color)
                .max(sky.zenith)
                .add(sky.glow)
                .max(sky.ground);
        scale = Math.max(1e-4f, color.get(color.maxComponent()));
        up.zero();
        down.zero();
        for (int row = 0; row < HEIGHT; row++) {
            double fromZenith = Math.PI * (row + 0.5) / HEIGHT;
            float y = (float) Curves.cos(fromZenith);
            float level = (float) Curves.sin(fromZenith);
            float veil = y > 0 ? 1 - (float) StrictMath.exp(-fog.thickness / y) : Curves.smooth(-0.15f, 0, y);
            float weight = (float) (Math.TAU / (WIDTH * HEIGHT)) * level * Math.abs(y);
            for (int column = 0; column < WIDTH; column++) {
                float x = level * east[column];
                float z = level * south[column];
                if (y > 0) {
                    sky.openSky(x, y, z, color);
                    addClouds(sky, drift, x, y, z);
                } else {
                    color.set(sky.ground);
                }
                float near = 0.5f + 0.5f * sky.toSun.dot(x, y, z);
                color.lerp(Daylight.add(mist.set(fog.color), fog.glow, near * near * near * near * near * near), veil);
                Daylight.add(y > 0 ? up : down, color, weight);
                pixels[row * WIDTH + column] = Texels.ofLight(color.x / scale, color.y / scale, color.z / scale);
            }
        }
        texture.setPixels(0, 0, WIDTH, HEIGHT, pixels);
    }

    /** Paints another of the same size with what this shows. */
    void copyTo(Texture other) {
        other.setPixels(0, 0, WIDTH, HEIGHT, pixels);
    }

    /** One flat layer, where {@code clouds.glsl} has its lowest. */
    private void addClouds(Daylight sky, CloudDrift drift, float x, float y, float z) {
        float reach = drift.scale / (y + 0.12f);
        float depth = noise.height((float) drift.u + x * reach, (float) drift.v + z * reach)
                - (1 - sky.cover * (0.7f + 0.45f * sky.cover));
        cloud.set(sky.cloudLit).lerp(sky.cloudShade, 0.25f + 0.6f * Curves.smooth(0, 0.6f, depth));
        color.lerp(cloud, Curves.smooth(0, 0.12f, depth) * Curves.mix(Curves.smooth(0, 0.12f, y), 1, sky.overcast));
    }
}
