package dev.colonnade.vulkan.internal.environment;

import dev.colonnade.vulkan.internal.memory.Pixels;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.stream.IntStream;

/**
 * The share of even light that GGX facets mirror in one bounce, as red times the head-on reflectance plus green. The cosine of the
 * view rises across it and roughness down it, each from 0 at the first texel's centre to 1 at the last's.
 */
final class ReflectanceTable {
    private static final int SIZE = 32;
    private static final int SAMPLES = 256;
    private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

    private ReflectanceTable() {}

    static Pixels compute() {
        ByteBuffer table = ByteBuffer.allocate(SIZE * SIZE * Surroundings.HALF_FLOAT_PIXEL_BYTES)
                .order(ByteOrder.nativeOrder());
        double[] turns = IntStream.range(0, SAMPLES)
                .mapToDouble(i -> Math.cos(i * GOLDEN_ANGLE))
                .toArray();
        for (int row = 0; row < SIZE; row++) {
            for (int column = 0; column < SIZE; column++) {
                put(table, Math.max(column / (SIZE - 1.0), 0.01), Math.pow(row / (SIZE - 1.0), 4), turns);
            }
        }
        return new Pixels(SIZE, SIZE, table.flip());
    }

    /** Facets are drawn by their share of the surface, and masked as in {@code surface.glsl}. */
    private static void put(ByteBuffer table, double nv, double alpha2, double[] turns) {
        double all = 0;
        double grazing = 0;
        for (int i = 0; i < SAMPLES; i++) {
            double share = (i + 0.5) / SAMPLES;
            double nh2 = Math.min(1, (1 - share) / (1 + (alpha2 - 1) * share));
            double nh = Math.sqrt(nh2);
            double vh = nv * nh + Math.sqrt((1 - nv * nv) * (1 - nh2)) * turns[i];
            double nl = 2 * vh * nh - nv;
            if (nl > 0) {
                double masking = nl * Math.sqrt(nv * nv * (1 - alpha2) + alpha2)
                        + nv * Math.sqrt(nl * nl * (1 - alpha2) + alpha2);
                double weight = 2 * nl * vh / (nh * masking * SAMPLES);
                double slant = 1 - vh;
                all += weight;
                grazing += weight * slant * slant * slant * slant * slant;
            }
        }
        double excess = Math.max(1, all);
        table.putShort(Float.floatToFloat16((float) ((all - grazing) / excess)));
        table.putShort(Float.floatToFloat16((float) (grazing / excess))).putInt(0);
    }
}
