package dev.colonnade.world.water;

import java.util.List;
import java.util.Optional;

/**
 * A level's sea and lakes, at the latest step. Places are absolute. Any system may take it as {@code @Reads}, and the questions make no
 * garbage. Where a lake and the sea, or two lakes, both have water, the higher one counts.
 */
public interface Water {
    /** The lakes in their order, and then the sea. */
    List<WaterBody> bodies();

    /** Empty where the ground lies above the still surface, or there is no water. */
    Optional<WaterBody> bodyAt(double x, double z);

    /** The height of the still surface, with the tide; or NaN where {@link #bodyAt} is empty. */
    float surfaceAt(double x, double z);

    /** The same with the waves, as it is drawn. */
    float shownSurfaceAt(double x, double z);

    /** From the still surface to the bed, or 0 with no water. With no terrain there, it is a lake's depth, and infinite for the sea. */
    float depthAt(double x, double z);

    /** Whether a point lies below the shown surface, and not below a lake that has no terrain. */
    boolean isUnderwater(double x, double y, double z);

    /**
     * Gives the sea, or the lake with this ID, another level, look and motion at once. That is state. Call it between steps, or as
     * {@code @Writes} in a once-a-step system. The next frame compiles a shader, so it is no way to animate the water.
     *
     * @throws IllegalArgumentException if the level has no such body, or if a lake has another centre, radius or depth than the level's
     */
    void set(WaterBody body);

    /** Gives every body back what the level declares. */
    void reset();

    /** Whether the scene's camera was, in the last frame that was drawn. It is no state, so systems must not ask. */
    boolean isCameraUnderwater();

    WaterQuality quality();

    /** Changes it from the next frame on. It is no state. */
    void setQuality(WaterQuality quality);

    /** Goes back to the level's. */
    void resetQuality();
}
