package dev.colonnade.gameplay.character;

import dev.colonnade.render.Tint;
import dev.colonnade.scene.Scale;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.UUID;

/**
 * All of how a character looks, as one value. {@code AppearanceBehaviorOps} gives it to an entity, or reads it from one.
 *
 * @param height in metres, or 0 for the model's own
 */
public record Appearance(Physique shape, float height, Tint tint) {
    /** The model as it is. */
    public static final Appearance NEUTRAL = new Appearance(Physique.DEFAULTS, 0, Tint.DEFAULTS);

    private static final float SHORTEST = 1.55f;
    private static final float TALLEST = 1.95f;
    private static final float DARKEST = 0.35f;

    public Appearance {
        if (!(height >= 0 && Float.isFinite(height))) {
            throw new IllegalArgumentException("A height must be finite and not negative, unlike " + height);
        }
    }

    /** One that follows from any text, the same on every machine: sliders from 0 to 1, a height from 1.55 to 1.95 m, and a tint. */
    public static Appearance fromSeed(String seed) {
        // The algorithm of Random is specified, but alike seeds start alike, so a name's digest stands in for it.
        Random random = new Random(
                UUID.nameUUIDFromBytes(seed.getBytes(StandardCharsets.UTF_8)).getLeastSignificantBits());
        return new Appearance(
                Physique.by(_ -> (random.nextFloat() + random.nextFloat()) / 2),
                between(SHORTEST, TALLEST, random),
                new Tint(between(DARKEST, 1, random), between(DARKEST, 1, random), between(DARKEST, 1, random)));
    }

    public Appearance with(Physique.Slider slider, float value) {
        return new Appearance(shape.with(slider, value), height, tint);
    }

    public Appearance withHeight(float metres) {
        return new Appearance(shape, metres, tint);
    }

    public Appearance withTint(Tint factor) {
        return new Appearance(shape, height, factor);
    }

    /** This, with the other's values wherever it is neutral. */
    public Appearance over(Appearance other) {
        return new Appearance(
                Physique.by(slider -> (shape.get(slider) == Physique.NEUTRAL ? other.shape : shape).get(slider)),
                height > 0 ? height : other.height,
                tint.equals(Tint.DEFAULTS) ? other.tint : tint);
    }

    /** The state that makes it up, as a spawn takes it. */
    public List<Record> components() {
        return List.of(shape, new Stature(height), Scale.DEFAULTS, tint);
    }

    private static float between(float low, float high, Random random) {
        return low + (high - low) * random.nextFloat();
    }
}
