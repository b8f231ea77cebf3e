package dev.colonnade.camera;

import dev.colonnade.input.DeviceState;
import dev.colonnade.input.Key;
import dev.colonnade.input.MouseButton;
import dev.colonnade.render.Camera;
import org.joml.Quaterniond;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3fc;

/**
 * A camera that flies. A drag looks around; WASD or the arrows move along the view; E and Q, or Page Up and Page Down,
 * rise and sink. It starts at the origin and looks along -Z.
 */
public sealed class FreeCamera extends ControlledCamera permits UniversalCamera {
    /** The metres a second of a {@link #speed} of 1, about 31.6. It is what Babylon.js reaches, so levels carry over. */
    public static final double SPEED_UNIT = Math.sqrt(1000);

    private static final double RADIANS_PER_COORDINATE = 0.005;

    private final Vector3d position = new Vector3d();
    private final Vector3d rotation = new Vector3d();
    private final Vector3d wish = new Vector3d();
    private double speed = 2;

    public FreeCamera() {}

    public final void setPosition(double x, double y, double z) {
        Range.finite("position", x, y, z);
        position.set(x, y, z);
    }

    public final void setPosition(Vector3dc point) {
        setPosition(point.x(), point.y(), point.z());
    }

    public final void setPosition(Vector3fc point) {
        setPosition(point.x(), point.y(), point.z());
    }

    /** A live view of the angles of {@link #setRotation(double, double, double)}. */
    public final Vector3dc rotation() {
        return rotation;
    }

    /** Turns the camera left by {@code y}, then up by {@code x}, and then rolls it to the left by {@code z}. */
    public final void setRotation(double x, double y, double z) {
        Range.finite("rotation", x, y, z);
        rotation.set(x, y, z);
    }

    /** Takes the rotation of a {@link Camera}, such as one that a model has. */
    public final void setRotation(Quaternionfc turn) {
        Quaterniond whole = new Quaterniond(turn).normalize();
        Vector3d forward = whole.transform(new Vector3d(0, 0, -1));
        face(forward.x, forward.y, forward.z);
        Quaterniond roll = new Quaterniond()
                .rotationYXZ(rotation.y, rotation.x, 0)
                .conjugate()
                .mul(whole);
        rotation.z = Math.IEEEremainder(2 * Math.atan2(roll.z, roll.w), Math.TAU);
    }

    /** Faces a point from where the camera is now, with no roll. */
    public final void lookAt(double x, double y, double z) {
        Range.finite("target", x, y, z);
        face(x - position.x, y - position.y, z - position.z);
    }

    /** How fast the controls move the camera, in {@link #SPEED_UNIT}s; 2 at first. */
    public final double speed() {
        return speed;
    }

    public final void setSpeed(double newSpeed) {
        if (Range.finite("speed", newSpeed) < 0) {
            throw new IllegalArgumentException("A camera's speed cannot be negative: " + newSpeed);
        }
        speed = newSpeed;
    }

    @Override
    final void steer(DeviceState devices, double seconds) {
        if (mouseTurns(devices, MouseButton.LEFT) || mouseTurns(devices, MouseButton.RIGHT)) {
            double radians = RADIANS_PER_COORDINATE * sensitivity();
            turn(devices.movementX() * radians, devices.movementY() * radians);
        }
        wish.set(
                Controls.axis(devices, Key.A, Key.D) + Controls.axis(devices, Key.ARROW_LEFT, Key.ARROW_RIGHT),
                Controls.axis(devices, Key.Q, Key.E) + Controls.axis(devices, Key.PAGE_DOWN, Key.PAGE_UP),
                Controls.axis(devices, Key.W, Key.S) + Controls.axis(devices, Key.ARROW_UP, Key.ARROW_DOWN));
        steerFurther(devices, seconds, wish);
        double rise = wish.y;
        wish.y = 0;
        wish.rotateZ(rotation.z).rotateX(rotation.x).rotateY(rotation.y).add(0, rise, 0);
        position.fma(speed * SPEED_UNIT * seconds / Math.max(1, wish.length()), wish);
    }

    /** Lets other devices turn the camera, and add to the movement to the right, up and back, in full speeds. */
    void steerFurther(DeviceState devices, double seconds, Vector3d movement) {}

    @Override
    final void place(Vector3d eye, Quaterniond facing) {
        eye.set(position);
        facing.rotationYXZ(rotation.y, rotation.x, rotation.z);
    }

    /** Turns by so many radians, but not past straight up or down. */
    final void turn(double right, double down) {
        rotation.y -= right;
        if (down != 0) {
            rotation.x = Math.clamp(rotation.x - down, -Math.PI / 2, Math.PI / 2);
        }
    }

    private void face(double x, double y, double z) {
        // Subtracting from zero keeps the heading at 0, not pi, for a direction that is straight up or down.
        setRotation(Math.atan2(y, Math.hypot(x, z)), Math.atan2(0.0 - x, 0.0 - z), 0);
    }
}
