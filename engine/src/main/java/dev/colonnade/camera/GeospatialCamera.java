package dev.colonnade.camera;

import dev.colonnade.input.DeviceState;
import dev.colonnade.input.Key;
import dev.colonnade.input.MouseButton;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A camera over a round planet, which lies at the origin with its north pole on +Z and longitude 0 on +X. A drag or the
 * arrows move over the ground, a right drag turns and tilts, and the wheel zooms. Moving keeps the compass heading, and
 * stops at a pole. The camera starts three planet radii above the ground on +X, and has no {@link #maxZ}.
 */
public final class GeospatialCamera extends ControlledCamera {
    private static final double RADIANS_PER_COORDINATE = 0.005;
    private static final double ZOOM_PER_NOTCH = 0.2;
    private static final double RADII_PER_SECOND = 0.5;

    /** Bounds what a drag does where it would otherwise do without bound: near a pole, and towards the horizon. */
    private static final double MIN_COSINE = 0.1;

    private final double planetRadius;
    private final Vector3d center = new Vector3d();
    private double latitude;
    private double longitude;
    private double yaw;
    private double pitch;
    private double radius;
    private Range yawLimits = Range.ANY;
    private Range pitchLimits = new Range(0, Math.PI / 2 - 0.01);
    private Range radiusLimits;
    private boolean checkCollisions;

    public GeospatialCamera(double planetRadius) {
        this.planetRadius = Range.positive("planetRadius", planetRadius);
        center.x = planetRadius;
        radius = 3 * planetRadius;
        radiusLimits = new Range(Math.min(10, planetRadius / 10), 4 * planetRadius);
        setClipping(radiusMin() / 10, Double.POSITIVE_INFINITY);
    }

    public double planetRadius() {
        return planetRadius;
    }

    /** A live view of the point that the camera looks at. */
    public Vector3dc center() {
        return center;
    }

    /** Looks at a point, usually on the ground. Moving keeps its distance from the origin, which cannot be 0. */
    public void setCenter(double x, double y, double z) {
        Range.finite("center", x, y, z);
        if (x == 0 && y == 0 && z == 0) {
            throw new IllegalArgumentException(
                    "A camera's center is the point on the planet that it looks at, such as (" + planetRadius
                            + ", 0, 0), and cannot be the planet's own centre");
        }
        center.set(x, y, z);
        latitude = Math.atan2(z, Math.hypot(x, y));
        longitude = Math.atan2(y, x);
    }

    /** The compass heading: 0 is north and pi/2 east. Without limits it is from -pi to pi. */
    public double yaw() {
        return yaw;
    }

    public void setYaw(double radians) {
        Range.finite("yaw", radians);
        yaw = yawLimits.equals(Range.ANY) ? Math.IEEEremainder(radians, Math.TAU) : yawLimits.clamp(radians);
    }

    /** The tilt: 0 looks straight down, as at first, and pi/2 along the ground. */
    public double pitch() {
        return pitch;
    }

    public void setPitch(double radians) {
        pitch = pitchLimits.clamp(Range.finite("pitch", radians));
    }

    /** The distance from the {@link #center}. */
    public double radius() {
        return radius;
    }

    public void setRadius(double metres) {
        radius = radiusLimits.clamp(Range.positive("radius", metres));
    }

    public double yawMin() {
        return yawLimits.min();
    }

    public double yawMax() {
        return yawLimits.max();
    }

    /** Limits the yaw. At first both limits are infinite. */
    public void setYawLimits(double min, double max) {
        yawLimits = Range.ANY.narrowedTo("yaw", min, max);
        setYaw(yaw);
    }

    public double pitchMin() {
        return pitchLimits.min();
    }

    public double pitchMax() {
        return pitchLimits.max();
    }

    /** Limits the pitch to part of 0 to pi. At first it is from 0 to 0.01 short of pi/2. */
    public void setPitchLimits(double min, double max) {
        pitchLimits = Range.HALF_TURN.narrowedTo("pitch", min, max);
        setPitch(pitch);
    }

    public double radiusMin() {
        return radiusLimits.min();
    }

    public double radiusMax() {
        return radiusLimits.max();
    }

    /** Limits the radius. At first it is from 10 metres, or a tenth of a smaller planet's radius, to 4 planet radii. */
    public void setRadiusLimits(double min, double max) {
        radiusLimits = Range.ofRadius(min, max);
        setRadius(radius);
    }

    /** Whether the eye is lifted to stay twice {@link #minZ} above the planet's sphere; false at first. */
    public boolean checksCollisions() {
        return checkCollisions;
    }

    public void setChecksCollisions(boolean check) {
        checkCollisions = check;
    }

    @Override
    void steer(DeviceState devices, double seconds) {
        double stride = RADII_PER_SECOND * radius * seconds;
        double right = Controls.axis(devices, Key.ARROW_LEFT, Key.ARROW_RIGHT) * stride;
        double ahead = Controls.axis(devices, Key.ARROW_DOWN, Key.ARROW_UP) * stride;
        if (Controls.drags(devices, MouseButton.LEFT)) {
            double metres = metresPerCoordinate(radius);
            right -= devices.movementX() * metres;
            ahead += devices.movementY() * metres / Math.max(Math.cos(pitch), MIN_COSINE);
        } else if (mouseTurns(devices, MouseButton.RIGHT)) {
            setYaw(yaw + devices.movementX() * RADIANS_PER_COORDINATE * sensitivity());
            setPitch(pitch - devices.movementY() * RADIANS_PER_COORDINATE * sensitivity());
        }
        if (right != 0 || ahead != 0) {
            move(right * Math.cos(yaw) + ahead * Math.sin(yaw), ahead * Math.cos(yaw) - right * Math.sin(yaw));
        }
        double before = radius;
        setRadius(zoomed(radius, devices.wheelY() * ZOOM_PER_NOTCH));
        followZoom(radius / before);
    }

    /** The compass comes from the angles and not from the centre, so it is defined on a pole too. */
    @Override
    void place(Vector3d eye, Quaterniond facing) {
        facing.rotationZ(longitude + Math.PI / 2)
                .rotateX(Math.PI / 2 - latitude)
                .rotateZ(-yaw)
                .rotateX(pitch);
        facing.transform(eye.set(0, 0, radius)).add(center);
        double lowest = planetRadius + 2 * minZ();
        if (checkCollisions && eye.length() < lowest) {
            eye.set(eye.length() > 0 ? eye : center).normalize(lowest);
        }
    }

    private void move(double eastMetres, double northMetres) {
        double distance = center.length();
        double from = latitude;
        latitude = Math.clamp(latitude + northMetres / distance, -Math.PI / 2, Math.PI / 2);
        longitude += eastMetres / (distance * Math.max(Math.cos((from + latitude) / 2), MIN_COSINE));
        double fromAxis = distance * Math.cos(latitude);
        center.set(fromAxis * Math.cos(longitude), fromAxis * Math.sin(longitude), distance * Math.sin(latitude));
    }
}
