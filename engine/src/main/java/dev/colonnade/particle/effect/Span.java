package dev.colonnade.particle.effect;

import dev.colonnade.ecs.GameRandom;

/** The bounds between which each particle draws a number of its own. Neither is negative. */
public record Span(float min, float max) {
    public Span {
        if (!(min >= 0 && min <= max && Float.isFinite(max))) {
            throw new IllegalArgumentException("A span needs 0 <= min <= max, not " + min + " and " + max);
        }
    }

    public float pick(GameRandom random) {
        return min + (max - min) * random.nextFloat();
    }

    Span scaled(float factor) {
        return new Span(min * factor, max * factor);
    }
}
