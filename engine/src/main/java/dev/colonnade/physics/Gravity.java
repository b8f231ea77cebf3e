package dev.colonnade.physics;

import dev.colonnade.ecs.Resource;

/** The acceleration of every dynamic body and character, in metres a second squared. A change wakes them all. */
@Resource
public record Gravity(float x, float y, float z) {
    public static final Gravity DEFAULTS = new Gravity(0, -9.81f, 0);
}
