package dev.colonnade.world.internal.foliage.scatter;

import dev.colonnade.world.internal.Noise;
import java.nio.FloatBuffer;
import java.util.List;

/** The plants of one prop in one region, with neighbours mostly next to one another. Immutable. */
public final class Stand {
    /** For each plant: x, y, z and scale. */
    static final int FLOATS = 4;

    private final Bed bed;
    private final float[] plants;
    private final int asked;

    Stand(Bed bed, float[] plants, int asked) {
        this.bed = bed;
        this.plants = plants;
        this.asked = asked;
    }

    static Stand join(Bed bed, List<Stand> parts) {
        FloatBuffer all = FloatBuffer.allocate(
                FLOATS * parts.stream().mapToInt(Stand::size).sum());
        parts.forEach(part -> all.put(part.plants));
        return new Stand(bed, all.array(), parts.stream().mapToInt(Stand::asked).sum());
    }

    public Bed bed() {
        return bed;
    }

    public Species species() {
        return bed.species();
    }

    public int asked() {
        return asked;
    }

    public int size() {
        return plants.length / FLOATS;
    }

    public float x(int plant) {
        return plants[FLOATS * plant];
    }

    public float y(int plant) {
        return plants[FLOATS * plant + 1];
    }

    public float z(int plant) {
        return plants[FLOATS * plant + 2];
    }

    public float scale(int plant) {
        return plants[FLOATS * plant + 3];
    }

    /** A well-mixed number from its type and place alone. It has 53 bits, which JSON keeps whole. */
    public long id(int plant) {
        long place =
                (long) Float.floatToIntBits(x(plant)) << 32 | Integer.toUnsignedLong(Float.floatToIntBits(z(plant)));
        return Noise.mix(Noise.mix(0, species().type().hashCode()), place) >>> 11;
    }
}
