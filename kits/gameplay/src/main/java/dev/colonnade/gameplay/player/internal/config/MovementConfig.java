package dev.colonnade.gameplay.player.internal.config;

import dev.colonnade.gameplay.internal.Amounts;
import dev.colonnade.physics.body.CharacterBody;

/**
 * How a player gets about, in metres and seconds. Its size, its steps and its slopes are its {@link CharacterBody}'s.
 *
 * @param acceleration with which it starts, stops and changes direction on the ground
 * @param airControl the share of that which it has in the air
 * @param jumpHeight 0 for no jumping
 * @param coyoteTime how long after walking off an edge it can still jump
 * @param jumpBuffer how long before landing a jump may be pressed
 * @param runStamina what a second of running costs
 * @param crouchHeight as a share of its height; 1 for no crouching
 */
public record MovementConfig(
        float walkSpeed,
        float runSpeed,
        float crouchSpeed,
        float swimSpeed,
        float acceleration,
        float airControl,
        float jumpHeight,
        float coyoteTime,
        float jumpBuffer,
        float runStamina,
        float crouchHeight) {
    public static final float MAX_SPEED = 100;
    public static final MovementConfig DEFAULTS =
            new MovementConfig(3, 6, 1.5f, 2.5f, 40, 0.4f, 1.2f, 0.12f, 0.12f, 15, 0.6f);

    public MovementConfig {
        Amounts.between("walkSpeed", walkSpeed, 0, MAX_SPEED);
        Amounts.between("runSpeed", runSpeed, 0, MAX_SPEED);
        Amounts.between("crouchSpeed", crouchSpeed, 0, MAX_SPEED);
        Amounts.between("swimSpeed", swimSpeed, 0, MAX_SPEED);
        Amounts.positive("acceleration", acceleration);
        Amounts.between("airControl", airControl, 0, 1);
        Amounts.between("jumpHeight", jumpHeight, 0, 100);
        Amounts.notNegative("coyoteTime", coyoteTime);
        Amounts.notNegative("jumpBuffer", jumpBuffer);
        Amounts.notNegative("runStamina", runStamina);
        Amounts.between("crouchHeight", crouchHeight, 0.1f, 1);
    }
}
