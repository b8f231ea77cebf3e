package dev.colonnade.particle;

import dev.colonnade.ecs.Component;
import dev.colonnade.scene.Scene;
import dev.colonnade.scene.SceneEntity;

/**
 * Makes a {@link SceneEntity} emit particles from where it is. They then fly on their own, and outlast it.
 *
 * @param effect the name of one of the {@linkplain Scene#particleEffects scene's effects}
 * @param on turning it off lets the living particles finish, and turning it on starts the effect from its beginning
 */
@Component
public record ParticleEmitter(String effect, boolean on) {
    public static final ParticleEmitter DEFAULTS = of("");

    /** One that is on. */
    public static ParticleEmitter of(String effect) {
        return new ParticleEmitter(effect, true);
    }
}
