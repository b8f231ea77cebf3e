package dev.colonnade.steering;

import dev.colonnade.ecs.Component;
import dev.colonnade.physics.CharacterController;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.scene.Vector3;

/**
 * Makes a {@link SceneEntity} move by itself, and face the way that it goes. It heads for the first of its {@link Seek},
 * {@link Flow}, {@link Route} and {@link Roam} that is active, and with none it comes to a halt. One that is a
 * {@link CharacterController} is walked by physics.
 *
 * @param speed its top speed, in metres a second
 * @param acceleration the most that its velocity changes in a second, whether it speeds up, brakes or swerves
 * @param turnRate the most that it turns about the vertical, in radians a second. At 0 its rotation is left alone.
 * @param flies whether it also climbs and sinks, and passes over the navigation grid. Otherwise heights are left alone.
 * @param velocity what it has now
 */
@Component
public record Agent(float speed, float acceleration, float turnRate, boolean flies, Vector3 velocity) {
    /** The highest speed, rate, distance or time that steering takes, well below where their products overflow. */
    public static final int MAX_SETTING = 1_000_000;

    public static final Agent DEFAULTS = of(2);

    /** One that reaches this speed in a fifth of a second, and turns at 8 radians a second. */
    public static Agent of(float speed) {
        return new Agent(speed, 5 * speed, 8, false, Vector3.ZERO);
    }

    public Agent withAcceleration(float metresPerSecondSquared) {
        return new Agent(speed, metresPerSecondSquared, turnRate, flies, velocity);
    }

    public Agent withTurnRate(float radiansPerSecond) {
        return new Agent(speed, acceleration, radiansPerSecond, flies, velocity);
    }

    public Agent flying() {
        return new Agent(speed, acceleration, turnRate, true, velocity);
    }
}
