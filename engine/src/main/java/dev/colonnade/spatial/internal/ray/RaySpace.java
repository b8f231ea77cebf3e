package dev.colonnade.spatial.internal.ray;

/** Right-handed axes u, v and w in which a ray starts at the origin and runs along w, so that w is a distance along it. */
final class RaySpace {
    static final int U = 0;
    static final int V = 1;
    static final int W = 2;

    private final double[] origin = new double[3];
    private final double[] axes = new double[9];

    /** Returns false, and is of no use, unless the origin is finite and the direction finite and not zero. */
    boolean set(double x, double y, double z, double dx, double dy, double dz) {
        origin[0] = x;
        origin[1] = y;
        origin[2] = z;
        setUnit(W, dx, dy, dz);
        if (Math.abs(dx) > Math.abs(dy)) {
            setUnit(U, dz, 0, -dx);
        } else {
            setUnit(U, 0, -dz, dy);
        }
        for (int i = 0; i < 3; i++) {
            int next = (i + 1) % 3;
            int last = (i + 2) % 3;
            axes[3 * V + i] = axis(W, next) * axis(U, last) - axis(W, last) * axis(U, next);
        }
        return Double.isFinite(x + y + z + along(W, 1, 1, 1));
    }

    double origin(int coordinate) {
        return origin[coordinate];
    }

    /** One world coordinate of an axis. */
    double axis(int axis, int coordinate) {
        return axes[3 * axis + coordinate];
    }

    /** How far a world vector goes along an axis. */
    double along(int axis, double x, double y, double z) {
        return axis(axis, 0) * x + axis(axis, 1) * y + axis(axis, 2) * z;
    }

    private void setUnit(int axis, double x, double y, double z) {
        double length = Math.sqrt(x * x + y * y + z * z);
        axes[3 * axis] = x / length;
        axes[3 * axis + 1] = y / length;
        axes[3 * axis + 2] = z / length;
    }
}
