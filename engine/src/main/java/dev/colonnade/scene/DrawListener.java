package dev.colonnade.scene;

/** Brings a scene up to date for a picture, as a sky sets the lights by the time of day. It must not change the simulation. */
@FunctionalInterface
public interface DrawListener {
    /**
     * Called before each frame that is drawn, after the camera has moved. With no renderer it is never called.
     *
     * @param interpolation where the frame lies between the step before the latest (0) and the latest (1)
     */
    void beforeDraw(float interpolation);
}
