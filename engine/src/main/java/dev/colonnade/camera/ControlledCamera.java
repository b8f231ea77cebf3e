package dev.colonnade.camera;

import dev.colonnade.input.DeviceState;
import dev.colonnade.input.MouseButton;
import dev.colonnade.render.Camera;
import org.joml.Quaterniond;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3fc;

/**
 * What the built-in rigs share: a lens, and controls that can be switched off. A setter that is given an impossible value
 * throws {@link IllegalArgumentException} and changes nothing; a pose beyond a limit is moved to that limit.
 */
public abstract sealed class ControlledCamera implements CameraRig
        permits FreeCamera, ArcRotateCamera, GeospatialCamera {
    /** Zooming out stops here, well within what a float holds. */
    private static final double FARTHEST_ZOOM = 1e15;

    private static final double NEAREST_ZOOM = 1e-6;

    private final Vector3d eye = new Vector3d();
    private final Quaterniond facing = new Quaterniond();
    private final Vector3d eyeOfCamera = new Vector3d();
    private final Quaternionf rotation = new Quaternionf();
    private Camera camera = new Camera(eye, rotation, 0.8f, 1, 10_000);
    private boolean attachControl = true;
    private boolean mouseLook;
    private double sensitivity = 1;
    private int viewHeight = 720;

    ControlledCamera() {}

    @Override
    public final Camera update(DeviceState devices, double seconds) {
        if (!(seconds >= 0 && Double.isFinite(seconds))) {
            throw new IllegalArgumentException("A frame cannot last " + seconds + " seconds");
        }
        if (attachControl) {
            steer(devices, seconds);
        }
        return camera();
    }

    /** Makes what is dragged keep pace with the cursor. Until it is called, the view counts as 720 high. */
    @Override
    public final void resized(int width, int height) {
        viewHeight = Math.max(1, height);
    }

    /** The camera as it is now: the same object until something changes. */
    public final Camera camera() {
        place(eye, facing);
        rotation.set(facing);
        if (!eye.equals(eyeOfCamera) || !rotation.equals(camera.rotation())) {
            camera = new Camera(camera.position(), rotation, fov(), minZ(), maxZ(), camera.remainder(), orthoHeight())
                    .withPosition(eye);
            eyeOfCamera.set(eye);
        }
        return camera;
    }

    /** Where the eye is now. */
    public final Vector3fc position() {
        return camera().position();
    }

    /** The vertical field of view; 0.8 at first. */
    public final float fov() {
        return camera.fovY();
    }

    public final void setFov(double fov) {
        setLens((float) fov, minZ(), maxZ(), orthoHeight());
    }

    /** The metres that an orthographic view shows from bottom to top; 0, as at first, for a perspective. */
    public final float orthoHeight() {
        return camera.orthoHeight();
    }

    /** An orthographic view needs a finite {@link #maxZ}, and may have a {@link #minZ} of 0. Zooming scales its height. */
    public final void setOrthoHeight(double metres) {
        setLens(fov(), minZ(), maxZ(), (float) metres);
    }

    /** The distance to the nearest thing drawn; 1 at first. */
    public final float minZ() {
        return camera.near();
    }

    /** The distance to the farthest thing drawn, which may be infinite; 10,000 at first. */
    public final float maxZ() {
        return camera.far();
    }

    /** Sets the nearest and farthest distances drawn. A {@code maxZ} of 0 stands for infinity. */
    public final void setClipping(double minZ, double maxZ) {
        setLens(fov(), (float) minZ, maxZ == 0 ? Float.POSITIVE_INFINITY : (float) maxZ, orthoHeight());
    }

    /** Whether the devices steer the camera, as they do at first. The setters work either way. */
    public final boolean isControlAttached() {
        return attachControl;
    }

    public final void setControlAttached(boolean attached) {
        attachControl = attached;
    }

    /** Whether the mouse turns the camera with no button held, as suits a captured cursor; false at first. */
    public final boolean hasMouseLook() {
        return mouseLook;
    }

    public final void setMouseLook(boolean enabled) {
        mouseLook = enabled;
    }

    /** Multiplies how far the mouse turns the camera; 1 at first. */
    public final double sensitivity() {
        return sensitivity;
    }

    public final void setSensitivity(double factor) {
        sensitivity = Range.positive("sensitivity", factor);
    }

    /** Applies one frame of input to the pose. */
    abstract void steer(DeviceState devices, double seconds);

    /** Gives the pose as the eye's position, and as the turn from looking along -Z. */
    abstract void place(Vector3d eyeOut, Quaterniond facingOut);

    /** Whether this frame's movement of the mouse turns a camera that is turned by dragging with {@code button}. */
    final boolean mouseTurns(DeviceState devices, MouseButton button) {
        return (mouseLook || Controls.drags(devices, button)) && (devices.movementX() != 0 || devices.movementY() != 0);
    }

    /** The metres that one window coordinate spans, at a distance ahead. */
    final double metresPerCoordinate(double distance) {
        return (camera.isOrthographic() ? orthoHeight() : 2 * distance * Math.tan(fov() / 2.0)) / viewHeight;
    }

    /** Scales a distance by {@code e} to the power of {@code -amount}, but not so far in that its end is clipped. */
    final double zoomed(double distance, double amount) {
        double nearest = Math.min(distance, minZ() == 0 ? NEAREST_ZOOM : minZ());
        double farthest = Math.max(distance, FARTHEST_ZOOM);
        return Math.clamp(distance * Math.exp(-amount), nearest, farthest);
    }

    /** Coming nearer makes nothing larger in an orthographic view, so its height follows the distance. */
    final void followZoom(double factor) {
        if (camera.isOrthographic() && factor != 1) {
            setOrthoHeight(Math.clamp(orthoHeight() * factor, NEAREST_ZOOM, FARTHEST_ZOOM));
        }
    }

    private void setLens(float fov, float minZ, float maxZ, float orthoHeight) {
        if (orthoHeight > 0 && maxZ == Float.POSITIVE_INFINITY) {
            throw new IllegalArgumentException("A camera with an orthoHeight needs a finite maxZ");
        }
        if (fov != fov() || minZ != minZ() || maxZ != maxZ() || orthoHeight != orthoHeight()) {
            camera = new Camera(camera.position(), camera.rotation(), fov, minZ, maxZ, camera.remainder(), orthoHeight);
        }
    }
}
