package dev.colonnade.animation;

import dev.colonnade.ecs.Component;
import dev.colonnade.scene.Position;

/**
 * Makes an {@link Animated} entity idle, walk or run by how fast its {@link Position} changes across the ground, whatever moves
 * it, and at the rate that keeps its feet from sliding. Any other clip that it is given plays undisturbed until it ends.
 *
 * @param walkSpeed the metres a second that the walk covers at a rate of 1
 * @param runSpeed the same for the run. A move at over ten times this counts as a teleport.
 * @param fadeSeconds of each change
 * @param measured what the engine has found
 */
@Component
public record Gait(float walkSpeed, float runSpeed, float fadeSeconds, Gait.Measured measured) {
    public static final Gait DEFAULTS = of(1.4f, 4);

    /** The entity's speed, smoothed over a tenth of a second, and where it was in the last step if it has had one. */
    public record Measured(float speed, float x, float z, boolean placed) {}

    /**
     * One that fades over 0.2 seconds.
     *
     * @throws IllegalArgumentException unless the walk's speed is above zero, and the run's above that
     */
    public static Gait of(float walkSpeed, float runSpeed) {
        if (!(walkSpeed > 0 && runSpeed > walkSpeed)) {
            throw new IllegalArgumentException(
                    "A gait needs 0 < walkSpeed < runSpeed, not %s and %s".formatted(walkSpeed, runSpeed));
        }
        return new Gait(walkSpeed, runSpeed, 0.2f, new Measured(0, 0, 0, false));
    }
}
