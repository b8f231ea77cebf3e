package dev.colonnade.world.internal.sky.view;

import dev.colonnade.mesh.Texture;
import dev.colonnade.world.internal.Curves;
import dev.colonnade.world.internal.Noise;
import dev.colonnade.world.internal.sky.model.Firmament;
import dev.colonnade.world.internal.sky.state.Fade;
import dev.colonnade.world.internal.sky.state.Heavens;
import dev.colonnade.world.internal.sky.state.Hung;
import dev.colonnade.world.sky.SkyBodies;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The bodies beside the sun and the moon, and then the meteors, in a table for {@code bodies.glsl}. A row is a direction; a radius
 * and the root of a brightness; a colour and an opacity; and a body's kind, or the direction of a meteor's tail.
 */
final class Wanderers {
    private static final int COLUMNS = 4;

    /** Each has one meteor at a time. */
    private static final int LANES = 8;

    private static final int ROWS = SkyBodies.MAX_BODIES + LANES;
    private static final float BRIGHTEST = 100;
    private static final float FLIGHT_SECONDS = 1.1f;

    /** Meteors fly away from a point that stands high in the north-east. */
    private static final Vector3fc RADIANT = new Vector3f(0.3f, 0.9f, -0.3f).normalize();

    final Texture texture = Texture.ofPixels("wanderers", COLUMNS, ROWS, Texels.TABLE);
    int bodies;
    int meteors;

    private final int[] table = new int[COLUMNS * ROWS];
    private final int[] shown = new int[COLUMNS * ROWS];
    private final Vector3f way = new Vector3f();
    private final Vector3f aside = new Vector3f();
    private final Vector3f color = new Vector3f();

    /** The {@code seconds} are the frame's, which lie between steps. */
    void update(Heavens heavens, float shower, double seconds) {
        List<Hung.Entry> entries = heavens.bodies().entries();
        double now = heavens.now();
        bodies = entries.size() - 2;
        for (int row = 0; row < bodies; row++) {
            Hung.Entry entry = entries.get(row + 2);
            Fade look = entry.look();
            int kind = switch (entry.body().kind()) {
                case SUN -> 0;
                case MOON -> 1;
                case PLANET -> 2;
            };
            heavens.directionOf(entry.body(), way);
            put(row, look.get(3, now) / 2, look.get(0, now, color), look.get(4, now), kind);
        }
        meteors = 0;
        for (int lane = 0; lane < LANES && shower > 0; lane++) {
            addMeteor(
                    Noise.mix(heavens.config().seed(), lane), shower, seconds / FLIGHT_SECONDS + (double) lane / LANES);
        }
        if (!Arrays.equals(table, shown)) {
            System.arraycopy(table, 0, shown, 0, table.length);
            texture.setPixels(0, 0, COLUMNS, ROWS, table);
        }
    }

    private void addMeteor(long lane, float shower, double flights) {
        long seed = Noise.mix(lane, (long) flights);
        float present = Curves.smooth(0, 0.1f, shower * 1.1f - Noise.share(seed));
        if (present > 0) {
            float flown = (float) Curves.fraction(flights);
            Firmament.fromBearing(Math.TAU * Noise.share(Noise.mix(seed, 1)), 0, aside)
                    .cross(RADIANT)
                    .normalize();
            float start = 0.3f + 0.75f * Noise.share(Noise.mix(seed, 2));
            int tail = Texels.ofDirection(along(start + 0.5f * flown * flown - 0.03f));
            along(start + 0.5f * flown + 0.1f * flown);
            float green = Noise.share(Noise.mix(seed, 3));
            color.set(1 - 0.4f * green, 0.9f, 0.65f + 0.35f * green).mul(10 * present * flown * (1 - flown));
            put(bodies + meteors++, 0, color, 1, tail);
        }
    }

    private Vector3f along(float radians) {
        return Daylight.add(way.set(RADIANT).mul((float) Curves.cos(radians)), aside, (float) Curves.sin(radians));
    }

    private void put(int row, float radius, Vector3fc light, float opacity, int last) {
        float brightness = Math.max(1e-6f, light.get(light.maxComponent()));
        table[row * COLUMNS] = Texels.ofDirection(way);
        table[row * COLUMNS + 1] = Texels.ofPair(radius, (float) Math.sqrt(brightness / BRIGHTEST));
        table[row * COLUMNS + 2] =
                Texels.of(light.x() / brightness, light.y() / brightness, light.z() / brightness, opacity);
        table[row * COLUMNS + 3] = last;
    }
}
