package dev.colonnade.physics.body;

import dev.colonnade.ecs.Component;

/**
 * The settings of a character, which is a capsule that stands along +Y whatever its entity's rotation and scale. A change
 * takes effect when the next step starts.
 *
 * @param height with the round ends
 * @param centerY how far the capsule's middle lies above the entity's origin: half the height for a model that stands on it
 * @param maxSlope the steepest ground that it can stand on, in radians
 * @param stepHeight the highest ledge that it walks up, and the deepest that it walks down without falling
 * @param mass with which it weighs on what it stands on, in kilograms
 * @param pushForce the most with which it pushes a body, in newtons
 */
@Component("character")
public record CharacterBody(
        float radius,
        float height,
        float centerY,
        float maxSlope,
        float stepHeight,
        float mass,
        float pushForce,
        float gravityFactor) {
    public static final CharacterBody DEFAULTS =
            new CharacterBody(0.4f, 1.8f, 0, (float) Math.toRadians(50), 0.35f, 70, 500, 1);

    /** With another capsule, as for crouching. */
    public CharacterBody withCapsule(float newRadius, float newHeight, float newCenterY) {
        return new CharacterBody(
                newRadius, newHeight, newCenterY, maxSlope, stepHeight, mass, pushForce, gravityFactor);
    }

    public CharacterBody withMaxSlope(float maxSlope) {
        return new CharacterBody(radius, height, centerY, maxSlope, stepHeight, mass, pushForce, gravityFactor);
    }

    public CharacterBody withStepHeight(float stepHeight) {
        return new CharacterBody(radius, height, centerY, maxSlope, stepHeight, mass, pushForce, gravityFactor);
    }

    public CharacterBody withMass(float mass) {
        return new CharacterBody(radius, height, centerY, maxSlope, stepHeight, mass, pushForce, gravityFactor);
    }

    public CharacterBody withPushForce(float pushForce) {
        return new CharacterBody(radius, height, centerY, maxSlope, stepHeight, mass, pushForce, gravityFactor);
    }

    public CharacterBody withGravityFactor(float gravityFactor) {
        return new CharacterBody(radius, height, centerY, maxSlope, stepHeight, mass, pushForce, gravityFactor);
    }
}
