package dev.colonnade.physics;

import dev.colonnade.physics.internal.Ranges;
import dev.colonnade.physics.internal.backend.BodyState;

/** A position, a rotation and a scale, and the arithmetic that takes them from one space to another. */
final class Frame {
    /** Keeps 10 bits of a double's fraction. */
    private static final long ROUGH = -1L << 42;

    double x;
    double y;
    double z;
    double qx;
    double qy;
    double qz;
    double qw = 1;
    double sx = 1;
    double sy = 1;
    double sz = 1;

    /** Takes the pose, with a scale of 1. */
    Frame set(BodyState pose) {
        return setPosition(pose.x, pose.y, pose.z)
                .setRotation(pose.qx, pose.qy, pose.qz, pose.qw)
                .setScale(1, 1, 1);
    }

    Frame setPosition(double newX, double newY, double newZ) {
        x = newX;
        y = newY;
        z = newZ;
        return this;
    }

    /** Makes its length 1. */
    Frame setRotation(double newX, double newY, double newZ, double newW) {
        double length = Math.sqrt(newX * newX + newY * newY + newZ * newZ + newW * newW);
        if (!(length > 0 && Double.isFinite(length))) {
            throw new IllegalArgumentException("rotation must be finite and not zero, not (%s, %s, %s, %s)"
                    .formatted((float) newX, (float) newY, (float) newZ, (float) newW));
        }
        qx = newX / length;
        qy = newY / length;
        qz = newZ / length;
        qw = newW / length;
        return this;
    }

    Frame setScale(double newX, double newY, double newZ) {
        sx = newX;
        sy = newY;
        sz = newZ;
        return this;
    }

    void store(BodyState pose) {
        Ranges.checkPlace("position", x, y, z);
        pose.setPosition((float) x, (float) y, (float) z);
        pose.setRotation((float) qx, (float) qy, (float) qz, (float) qw);
    }

    /** From the parent's space to the one that the parent is in. A shear that this would cause is left out. */
    void leave(Frame parent) {
        stretchBy(parent);
        mirrorBy(parent);
        setPosition(x * parent.sx, y * parent.sy, z * parent.sz);
        turnAroundOrigin(parent.qx, parent.qy, parent.qz, parent.qw);
        setPosition(x + parent.x, y + parent.y, z + parent.z);
    }

    /** Undoes {@link #leave}, for the position and the rotation. */
    void enter(Frame parent) {
        setPosition(x - parent.x, y - parent.y, z - parent.z);
        turnAroundOrigin(-parent.qx, -parent.qy, -parent.qz, parent.qw);
        setPosition(x / parent.sx, y / parent.sy, z / parent.sz);
        mirrorBy(parent);
    }

    /** Moves and turns with these velocities for a time. */
    void advance(BodyState by, double seconds) {
        setPosition(x + by.vx * seconds, y + by.vy * seconds, z + by.vz * seconds);
        double speed = Math.sqrt((double) by.wx * by.wx + (double) by.wy * by.wy + (double) by.wz * by.wz);
        if (speed > 0) {
            double sine = StrictMath.sin(speed * seconds / 2) / speed;
            turn(by.wx * sine, by.wy * sine, by.wz * sine, StrictMath.cos(speed * seconds / 2));
        }
    }

    private void turnAroundOrigin(double ax, double ay, double az, double aw) {
        double tx = 2 * (ay * z - az * y);
        double ty = 2 * (az * x - ax * z);
        double tz = 2 * (ax * y - ay * x);
        setPosition(
                x + aw * tx + (ay * tz - az * ty),
                y + aw * ty + (az * tx - ax * tz),
                z + aw * tz + (ax * ty - ay * tx));
        turn(ax, ay, az, aw);
    }

    private void turn(double ax, double ay, double az, double aw) {
        setRotation(
                aw * qx + ax * qw + ay * qz - az * qy,
                aw * qy - ax * qz + ay * qw + az * qx,
                aw * qz + ax * qy - ay * qx + az * qw,
                aw * qw - ax * qx - ay * qy - az * qz);
    }

    /** A mirror before a rotation is the same as the mirrored rotation before the mirror. */
    private void mirrorBy(Frame parent) {
        qx *= parent.sy * parent.sz < 0 ? -1 : 1;
        qy *= parent.sx * parent.sz < 0 ? -1 : 1;
        qz *= parent.sx * parent.sy < 0 ? -1 : 1;
    }

    private void stretchBy(Frame parent) {
        double alongX = parent.lengthOf(1 - 2 * (qy * qy + qz * qz), 2 * (qx * qy + qz * qw), 2 * (qx * qz - qy * qw));
        double alongY = parent.lengthOf(2 * (qx * qy - qz * qw), 1 - 2 * (qx * qx + qz * qz), 2 * (qy * qz + qx * qw));
        double alongZ = parent.lengthOf(2 * (qx * qz + qy * qw), 2 * (qy * qz - qx * qw), 1 - 2 * (qx * qx + qy * qy));
        sx *= Math.copySign(alongX, parent.sx);
        sy *= Math.copySign(alongY, parent.sy);
        sz *= Math.copySign(alongZ, parent.sz);
    }

    /** Of a unit vector after this scale. It is rounded, so that a body's least turn does not give it a new shape. */
    private double lengthOf(double ux, double uy, double uz) {
        if (Math.abs(sx) == Math.abs(sy) && Math.abs(sy) == Math.abs(sz)) {
            return Math.abs(sx);
        }
        double length = Math.sqrt(ux * sx * ux * sx + uy * sy * uy * sy + uz * sz * uz * sz);
        return Double.longBitsToDouble((Double.doubleToLongBits(length) + (~ROUGH >> 1)) & ROUGH);
    }
}
