package dev.colonnade.animation.internal.clip;

/** A place on the ground with a heading. The heading is a quaternion's y and w, so nothing here needs trigonometry. */
public final class Placing {
    public double x;
    public double z;
    public double y;
    public double w = 1;

    public Placing set(double newX, double newZ, double newY, double newW) {
        double length = Math.sqrt(newY * newY + newW * newW);
        x = newX;
        z = newZ;
        y = length > 0 ? newY / length : 0;
        w = length > 0 ? newW / length : 1;
        return this;
    }

    /** Goes on by another, which is given in this one's axes. */
    public Placing then(Placing next) {
        return set(
                x + turnedX(next.x, next.z),
                z + turnedZ(next.x, next.z),
                y * next.w + w * next.y,
                w * next.w - y * next.y);
    }

    public Placing invert() {
        y = -y;
        return set(-turnedX(x, z), -turnedZ(x, z), y, w);
    }

    double turnedX(double alongX, double alongZ) {
        return (w * w - y * y) * alongX + 2 * y * w * alongZ;
    }

    double turnedZ(double alongX, double alongZ) {
        return (w * w - y * y) * alongZ - 2 * y * w * alongX;
    }
}
