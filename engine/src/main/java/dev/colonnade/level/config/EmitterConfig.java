package dev.colonnade.level.config;

import dev.colonnade.asset.SourcePosition;
import dev.colonnade.particle.effect.ParticleEffect;
import org.jspecify.annotations.Nullable;

/**
 * One of a level's {@code emitters}.
 *
 * @param texture the path of an image that takes the place of the effect's sprite, or null
 * @param autoStart whether it is on when the level starts
 */
public record EmitterConfig(
        ParticleEffect effect, @Nullable Located texture, Place place, boolean autoStart, SourcePosition source) {

    /** One that starts with the level. */
    public static EmitterConfig of(ParticleEffect effect, Place place) {
        return new EmitterConfig(effect, null, place, true, SourcePosition.CODE);
    }

    /** One that does not start with the level waits for {@code start}. */
    public EmitterConfig withAutoStart(boolean autoStart) {
        return new EmitterConfig(effect, texture, place, autoStart, source);
    }
}
