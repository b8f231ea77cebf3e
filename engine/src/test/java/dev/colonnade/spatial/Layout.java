package dev.colonnade.spatial;

import static dev.colonnade.spatial.Worlds.at;

import dev.colonnade.ecs.GameRandom;
import dev.colonnade.scene.Position;
import java.util.List;

/** Ways to fill a world that strain an index. */
public enum Layout {
    CUBE,
    FLAT,
    TOWER,
    LATTICE,
    ONE_POINT,
    PILES_IN_A_FIELD,
    ONE_PILE_AND_STRAYS,
    FAR_CLUSTERS,
    OUTLIERS,
    EVERY_MAGNITUDE,
    ADJACENT_FLOATS;

    private static final List<Float> WILD = List.of(
            Float.NaN,
            Float.POSITIVE_INFINITY,
            Float.NEGATIVE_INFINITY,
            Float.MAX_VALUE,
            -Float.MAX_VALUE,
            1e30f,
            -1e9f,
            0f);

    public Position next(GameRandom random) {
        float x = random.between(-50, 50);
        float y = random.between(-50, 50);
        float z = random.between(-50, 50);
        return switch (this) {
            case CUBE -> at(x, y, z);
            case FLAT -> at(x, 0, z);
            case TOWER -> at(x / 100, y * 1000, 3);
            case LATTICE -> at(Math.round(x / 5), Math.round(y / 20), Math.round(z / 5));
            case ONE_POINT -> at(7, -0f, 7);
            case PILES_IN_A_FIELD -> random.chance(0.5) ? at(x, 0, z) : at(Math.round(x / 40), 0, Math.round(z / 40));
            case ONE_PILE_AND_STRAYS -> random.chance(0.01) ? at(x, y, z) : at(1, 2, 3);
            case FAR_CLUSTERS ->
                at(x / 9 + 1e5f * random.wholeBetween(-1, 1), y / 9, z / 9 + 3e4f * random.wholeBetween(0, 1));
            case OUTLIERS -> random.chance(0.02) ? at(random.pick(WILD), random.pick(WILD), z) : at(x, y / 10, z);
            case EVERY_MAGNITUDE -> at(anyMagnitude(x, random), anyMagnitude(y, random), anyMagnitude(z, random));
            case ADJACENT_FLOATS -> at(1e9f + 8 * x, Float.MIN_VALUE * Math.round(y), -1e9f + 8 * z);
        };
    }

    private static float anyMagnitude(float value, GameRandom random) {
        return Math.scalb(value, random.wholeBetween(-150, 120));
    }
}
