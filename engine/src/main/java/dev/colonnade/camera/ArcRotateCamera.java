package dev.colonnade.camera;

import dev.colonnade.input.DeviceState;
import dev.colonnade.input.Key;
import dev.colonnade.input.MouseButton;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3fc;

/**
 * A camera that circles a target. A drag or the arrows orbit, the wheel zooms, and a right drag moves the target. The eye
 * is at {@code target + radius * (cos alpha * sin beta, cos beta, sin alpha * sin beta)}.
 */
public final class ArcRotateCamera extends ControlledCamera {
    private static final double RADIANS_PER_COORDINATE = 0.01;
    private static final double RADIANS_PER_SECOND = 1.5;

    private final Vector3d target = new Vector3d();
    private final Vector3d pan = new Vector3d();
    private double alpha = Math.PI / 2;
    private double beta = Math.PI / 3;
    private double radius = 10;
    private double wheelPrecision = 3;
    private Range betaLimits = new Range(0.01, Math.PI - 0.01);
    private Range radiusLimits = Range.NOT_NEGATIVE;

    /** A camera that looks at the origin from 10 metres away, on the side of +Z and a little above. */
    public ArcRotateCamera() {}

    /** A camera that looks at the origin. */
    public ArcRotateCamera(double alpha, double beta, double radius) {
        setAlpha(alpha);
        setBeta(beta);
        setRadius(radius);
    }

    /** A live view of the point that the camera looks at. */
    public Vector3dc target() {
        return target;
    }

    /** Moves the target, and the eye with it. Call it each frame to follow something. */
    public void setTarget(double x, double y, double z) {
        Range.finite("target", x, y, z);
        target.set(x, y, z);
    }

    public void setTarget(Vector3dc point) {
        setTarget(point.x(), point.y(), point.z());
    }

    public void setTarget(Vector3fc point) {
        setTarget(point.x(), point.y(), point.z());
    }

    /** Sets alpha, beta and the radius so that the eye is as near a point as the limits allow. */
    public void setPosition(double x, double y, double z) {
        Range.finite("position", x, y, z);
        setRadius(target.distance(x, y, z));
        setAlpha(Math.atan2(z - target.z, x - target.x));
        setBeta(Math.atan2(Math.hypot(x - target.x, z - target.z), y - target.y));
    }

    /** The angle around the target, from +X towards +Z; pi/2 at first. */
    public double alpha() {
        return alpha;
    }

    public void setAlpha(double radians) {
        alpha = Range.finite("alpha", radians);
    }

    /** The angle down from straight above the target; pi/3 at first. */
    public double beta() {
        return beta;
    }

    public void setBeta(double radians) {
        beta = betaLimits.clamp(Range.finite("beta", radians));
    }

    /** The distance from the target; 10 at first. */
    public double radius() {
        return radius;
    }

    public void setRadius(double metres) {
        radius = radiusLimits.clamp(Range.positive("radius", metres));
    }

    public double lowerBetaLimit() {
        return betaLimits.min();
    }

    public double upperBetaLimit() {
        return betaLimits.max();
    }

    /** Limits beta to part of 0 to pi. At first it stops 0.01 short of each. */
    public void setBetaLimits(double lower, double upper) {
        betaLimits = Range.HALF_TURN.narrowedTo("beta", lower, upper);
        beta = betaLimits.clamp(beta);
    }

    public double lowerRadiusLimit() {
        return radiusLimits.min();
    }

    public double upperRadiusLimit() {
        return radiusLimits.max();
    }

    /** Limits the radius. At first the limits are 0 and infinity. */
    public void setRadiusLimits(double lower, double upper) {
        radiusLimits = Range.ofRadius(lower, upper);
        radius = radiusLimits.clamp(radius);
    }

    /** The notches of the wheel that change the radius by a factor of e, about 2.7, so more is slower; 3 at first. */
    public double wheelPrecision() {
        return wheelPrecision;
    }

    public void setWheelPrecision(double notches) {
        wheelPrecision = Range.positive("wheelPrecision", notches);
    }

    @Override
    void steer(DeviceState devices, double seconds) {
        double toLeft = Controls.axis(devices, Key.ARROW_RIGHT, Key.ARROW_LEFT) * RADIANS_PER_SECOND * seconds;
        double up = Controls.axis(devices, Key.ARROW_DOWN, Key.ARROW_UP) * RADIANS_PER_SECOND * seconds;
        // With a captured cursor the right button is the game's, for aiming and the like.
        if (!hasMouseLook() && Controls.drags(devices, MouseButton.RIGHT)) {
            pan.set(-devices.movementX(), devices.movementY(), 0).mul(metresPerCoordinate(radius));
            target.add(pan.rotateX(pitch()).rotateY(yaw()));
        } else if (mouseTurns(devices, MouseButton.LEFT)) {
            toLeft += devices.movementX() * RADIANS_PER_COORDINATE * sensitivity();
            up += devices.movementY() * RADIANS_PER_COORDINATE * sensitivity();
        }
        setAlpha(alpha + toLeft);
        setBeta(beta - up);
        double before = radius;
        setRadius(zoomed(radius, devices.wheelY() / wheelPrecision));
        followZoom(radius / before);
    }

    @Override
    void place(Vector3d eye, Quaterniond facing) {
        facing.rotationYXZ(yaw(), pitch(), 0);
        facing.transform(eye.set(0, 0, radius)).add(target);
    }

    private double yaw() {
        return Math.PI / 2 - alpha;
    }

    private double pitch() {
        return beta - Math.PI / 2;
    }
}
