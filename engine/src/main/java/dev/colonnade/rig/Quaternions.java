package dev.colonnade.rig;

/** Arithmetic on quaternions that lie in arrays as x, y, z and w. Unlike JOML's, it gives the same bits everywhere. */
final class Quaternions {
    /** Above this cosine, a straight line strays less from the arc than a float can tell. */
    private static final float NEARLY_ALIKE = 0.9999f;

    private Quaternions() {}

    /** Turns from one to the other by the shorter way. The result may overwrite either, and may need normalizing. */
    static void slerp(float[] from, int a, float[] to, int b, float share, float[] into, int at) {
        float dot = from[a] * to[b] + from[a + 1] * to[b + 1] + from[a + 2] * to[b + 2] + from[a + 3] * to[b + 3];
        float ofFrom = 1 - share;
        float ofTo = share;
        if (Math.abs(dot) < NEARLY_ALIKE) {
            double angle = StrictMath.acos(Math.abs(dot));
            double sine = Math.sqrt(1 - (double) dot * dot);
            ofFrom = (float) (StrictMath.sin(ofFrom * angle) / sine);
            ofTo = (float) (StrictMath.sin(ofTo * angle) / sine);
        }
        ofTo = dot < 0 ? -ofTo : ofTo;
        for (int i = 0; i < 4; i++) {
            into[at + i] = ofFrom * from[a + i] + ofTo * to[b + i];
        }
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
