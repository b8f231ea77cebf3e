package dev.colonnade.camera;

import dev.colonnade.input.DeviceState;
import dev.colonnade.render.Camera;

/** Decides each frame where the camera is. A rig belongs to the thread that runs the frames. */
@FunctionalInterface
public interface CameraRig {
    /**
     * Follows this frame's input and returns the camera to draw with: the same object as last time if nothing changed.
     *
     * @param seconds the real time since the last frame, which passes also while the game is paused
     */
    Camera update(DeviceState devices, double seconds);

    /** Hears the size of the view in window coordinates, which are those of the mouse: at first and when it changes. */
    default void resized(int width, int height) {}
}
