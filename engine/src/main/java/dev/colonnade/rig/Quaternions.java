package dev.colonnade.rig;

/** Arithmetic on quaternions that lie in arrays as x, y, z and w. Unlike JOML's, it gives the same bits everywhere. */
final class Quaternions {
    /** A term of a series that is smaller than this changes no float near 1. */
    private static final double NEGLIGIBLE = 1e-8;

    private Quaternions() {}

    /** Turns from one to the other by the shorter way. The result may overwrite either, and may need normalizing. */
    static void slerp(float[] from, int a, float[] to, int b, float share, float[] into, int at) {
        float dot = from[a] * to[b] + from[a + 1] * to[b + 1] + from[a + 2] * to[b + 2] + from[a + 3] * to[b + 3];
        float cosine = Math.min(1, Math.abs(dot));
        float ofFrom = sineRatio(1 - share, cosine);
        float ofTo = sineRatio(share, cosine);
        ofTo = dot < 0 ? -ofTo : ofTo;
        for (int i = 0; i < 4; i++) {
            into[at + i] = ofFrom * from[a + i] + ofTo * to[b + i];
        }
    }

    /** The second turn, inside the first. The result may overwrite either. */
    static void multiply(float[] outer, int a, float[] inner, int b, float[] into, int at) {
        float x = outer[a];
        float y = outer[a + 1];
        float z = outer[a + 2];
        float w = outer[a + 3];
        float ix = inner[b];
        float iy = inner[b + 1];
        float iz = inner[b + 2];
        float iw = inner[b + 3];
        into[at] = w * ix + x * iw + y * iz - z * iy;
        into[at + 1] = w * iy - x * iz + y * iw + z * ix;
        into[at + 2] = w * iz + x * iy - y * ix + z * iw;
        into[at + 3] = w * iw - x * ix - y * iy - z * iz;
    }

    /**
     * {@code sin(share * angle) / sin(angle)} by its power series in {@code cosine - 1}. Each term is at most half the last, and
     * for neighbouring keys two or three do. StrictMath's sine is slower, and allocates.
     */
    private static float sineRatio(double share, double cosine) {
        double sum = share;
        double term = share;
        for (int i = 1; Math.abs(term) > NEGLIGIBLE; i++) {
            term *= (cosine - 1) * (share * share - i * i) / (i * (2 * i + 1));
            sum += term;
        }
        return (float) sum;
    }

    /** One with no length becomes the identity. */
    static void normalize(float[] q, int at) {
        float length = (float)
                Math.sqrt(q[at] * q[at] + q[at + 1] * q[at + 1] + q[at + 2] * q[at + 2] + q[at + 3] * q[at + 3]);
        for (int i = 0; i < 4; i++) {
            q[at + i] = length > 0 ? q[at + i] / length : i == 3 ? 1 : 0;
        }
    }
}
