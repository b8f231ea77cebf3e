package dev.colonnade.world.space;

import dev.colonnade.world.internal.Noise;

/** What a globe's surface is like in each direction. One painter serves one thread, and holds its last answer. */
final class Painter {
    private static final int[] LAND = {0xcdbf8e, 0x5d8f3c, 0x2f6630, 0x6f7040, 0x7d6f60, 0xf2f4f6};
    private static final int[] SEA = {0x2f8aa8, 0x14508c, 0x0b3068, 0x08224e};
    private static final int[] SAND = {0x6e3a22, 0xa85c30, 0xd08c4c, 0xe8c088};
    private static final int[] ICE = {0x4f86b0, 0xa4cbe2, 0xe4f0f8, 0xffffff};
    private static final int[] CRUST = {0x140e0e, 0x2c2220, 0x4a3c36};
    private static final int[] MAGMA = {0x000000, 0x901400, 0xff5a00, 0xffd060};
    private static final int[] STONE = {0x46464c, 0x77767a, 0xa5a3a0, 0xcfccc6};
    private static final int[] FIRE = {0xe85a10, 0xffa830, 0xffe080, 0xfff8e0};
    private static final int[][] BANDS = {
        {0x7a4526, 0xc08a58, 0xe8d5b0, 0xf6eee0},
        {0x2a4a9a, 0x4a7ac8, 0x8ab8e8, 0xd8ecf8},
        {0x8a7440, 0xc8b078, 0xe4d8a8, 0xf4f0d8}
    };

    /** In sRGB. */
    int color;

    /** The light that it gives off, in sRGB. */
    int glow;

    /** In hundredths of the radius, as the shading shows it. */
    float height;

    float roughness;

    private final Globe globe;
    private double x;
    private double y;
    private double z;

    Painter(Globe globe) {
        this.globe = globe;
    }

    /** Paints the point of the unit sphere, whose z is north. */
    void paint(double atX, double atY, double atZ) {
        x = atX;
        y = atY;
        z = atZ;
        glow = 0;
        height = 0;
        roughness = 0.95f;
        switch (globe.style()) {
            case TERRAN -> terran();
            case DESERT -> desert();
            case ICE -> ice();
            case LAVA -> lava();
            case ROCKY -> rocky();
            case GAS -> gas();
            case SUN -> color = ramp(FIRE, 0.55f + 0.55f * noise(0, 24, 2) + 0.45f * noise(1, 3, 3));
        }
    }

    /** How thick the cloud is over the last point, from 0 to 1. */
    float cloud() {
        double swirl = 0.35 * noise(8, 2.5, 2);
        float thickness = layered(9, 3 * (x + swirl), 3 * (y - swirl), 6 * z, 5);
        return Math.clamp(4.5f * (thickness + 0.9f * (globe.clouds() - 0.5f)) + 0.3f, 0, 1);
    }

    private void terran() {
        float land = noise(0, 1.4, 7) - 0.05f;
        if (land < 0) {
            color = ramp(SEA, (float) Math.sqrt(-3 * land));
            roughness = 0.4f;
        } else {
            height = 4 * land * (1 + 2 * noise(1, 9, 3));
            color = ramp(LAND, (float) Math.sqrt(land) + 0.1f * height);
            float drought = 3 * noise(2, 2, 3) + 0.6f - 3 * (float) Math.abs(Math.abs(z) - 0.35);
            color = blend(color, 0xc2a468, Math.min(drought, 0.85f));
        }
        float frost = 40 * ((float) Math.abs(z) - 0.92f + 0.12f * noise(3, 5, 4) + 0.15f * Math.max(land, 0));
        color = blend(color, 0xf0f5fa, frost);
        roughness = frost > 0.5f ? 0.8f : roughness;
    }

    private void desert() {
        float ground = noise(0, 2, 6);
        float canyon = vein(noise(1, 2.5, 4), 22);
        height = 2.5f * ground - 0.5f * canyon;
        color = ramp(SAND, 0.58f + 1.1f * ground - 0.25f * canyon);
        color = blend(color, 0xf4ece4, 50 * ((float) Math.abs(z) - 0.97f + 0.05f * ground));
    }

    private void ice() {
        float cracks = Math.max(vein(noise(1, 2.5, 3), 45), 0.6f * vein(noise(2, 6, 3), 30));
        float drift = noise(0, 2, 5);
        height = drift - 0.25f * cracks;
        color = ramp(ICE, 0.7f + 0.6f * drift - 0.55f * cracks);
        roughness = 0.55f;
    }

    private void lava() {
        float ground = noise(0, 2.2, 6);
        float heat = Math.max(0.9f * vein(noise(1, 4, 4), 24), -6 * (ground + 0.2f));
        height = 3 * Math.max(ground, -0.2f);
        color = ramp(CRUST, 0.5f + 1.5f * ground);
        glow = ramp(MAGMA, heat);
    }

    private void rocky() {
        float plains = noise(0, 1.5, 6);
        float craters = craters(1, 2.5) + craters(2, 6) + craters(3, 15);
        height = 0.8f * plains + 5 * craters;
        color = ramp(STONE, 0.55f + Math.clamp(1.6f * plains, -0.3f, 0.2f) + 0.7f * craters);
    }

    private void gas() {
        double latitude = z + 0.045 * layered(1, 5 * x, 5 * y, 12 * z, 4);
        float band = layered(0, 0.3, 0.6, 5 * latitude, 4);
        color = ramp(BANDS[Math.floorMod(globe.seed(), BANDS.length)], 0.55f + 1.3f * band);
    }

    /** The relief of bowls with raised rims, one in each cube of a grid. Each fits inside its cube, so no neighbour is asked. */
    private float craters(int salt, double cubes) {
        double u = x * cubes + 0.37 * salt;
        double v = y * cubes + 0.59 * salt;
        double w = z * cubes + 0.13 * salt;
        long cube = Noise.mix(
                Noise.mix(Noise.mix(seed(salt), (long) Math.floor(u)), (long) Math.floor(v)), (long) Math.floor(w));
        double radius = 0.14 + 0.22 * Noise.share(cube);
        double room = 1 - 2.7 * radius;
        double du = u - Math.floor(u) - 0.5 - room * (Noise.share(Noise.mix(cube, 1)) - 0.5);
        double dv = v - Math.floor(v) - 0.5 - room * (Noise.share(Noise.mix(cube, 2)) - 0.5);
        double dw = w - Math.floor(w) - 0.5 - room * (Noise.share(Noise.mix(cube, 3)) - 0.5);
        double out = Math.sqrt(du * du + dv * dv + dw * dw) / radius;
        double skirt = Math.max(1.35 - out, 0) / 0.35;
        return (float) (4 * radius / cubes * (out < 1 ? out * out * out * out - 0.7 : 0.3 * skirt * skirt));
    }

    private float noise(int salt, double scale, int octaves) {
        return layered(salt, x * scale, y * scale, z * scale, octaves);
    }

    private float layered(int salt, double u, double v, double w, int octaves) {
        long seed = seed(salt);
        float sum = 0;
        for (int octave = 0, scale = 1; octave < octaves; octave++, scale *= 2) {
            sum += Noise.at(seed + octave, u * scale + 0.31, v * scale + 0.57, w * scale + 0.73) / (2 * scale);
        }
        return sum;
    }

    private long seed(int salt) {
        return Noise.mix(globe.seed(), salt);
    }

    /** 1 along the lines where noise is 0. */
    private static float vein(float noise, float sharpness) {
        return Math.max(0, 1 - sharpness * Math.abs(noise));
    }

    private static int ramp(int[] stops, float share) {
        float place = Math.clamp(share, 0, 1) * (stops.length - 1);
        int below = Math.min((int) place, stops.length - 2);
        return blend(stops[below], stops[below + 1], place - below);
    }

    private static int blend(int from, int to, float share) {
        float part = Math.clamp(share, 0, 1);
        int result = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            result |= Math.round((from >> shift & 255) * (1 - part) + (to >> shift & 255) * part) << shift;
        }
        return result;
    }
}
