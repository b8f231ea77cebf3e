package dev.colonnade.level.config;

import dev.colonnade.asset.SourcePosition;
import dev.colonnade.particle.effect.ParticleEffect;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One of a level's {@code emitters}. */
public final class EmitterConfig {
    private final ParticleEffect effect;
    private final @Nullable Located texture;
    private final Place place;
    private final boolean autoStart;
    private final SourcePosition source;

    EmitterConfig(
            ParticleEffect effect, @Nullable Located texture, Place place, boolean autoStart, SourcePosition source) {
        this.effect = effect;
        this.texture = texture;
        this.place = place;
        this.autoStart = autoStart;
        this.source = source;
    }

    /** One that starts with the level. */
    public static EmitterConfig of(ParticleEffect effect, Place place) {
        return new EmitterConfig(effect, null, place, true, SourcePosition.CODE);
    }

    /** One that does not start with the level waits for {@code start}. */
    public EmitterConfig withAutoStart(boolean autoStart) {
        return new EmitterConfig(effect, texture, place, autoStart, source);
    }

    public ParticleEffect effect() {
        return effect;
    }

    /** The path of an image that takes the place of the effect's sprite. */
    public Optional<Located> texture() {
        return Optional.ofNullable(texture);
    }

    public Place place() {
        return place;
    }

    /** Whether it is on when the level starts. */
    public boolean autoStart() {
        return autoStart;
    }

    /** Where the level gives it, for warnings. */
    public SourcePosition source() {
        return source;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof EmitterConfig that
                && effect.equals(that.effect)
                && Objects.equals(texture, that.texture)
                && place.equals(that.place)
                && autoStart == that.autoStart
                && source.equals(that.source);
    }

    @Override
    public int hashCode() {
        return Objects.hash(effect, texture, place, autoStart, source);
    }

    @Override
    public String toString() {
        return "EmitterConfig" + Arrays.asList(effect, texture, place, autoStart, source);
    }
}
