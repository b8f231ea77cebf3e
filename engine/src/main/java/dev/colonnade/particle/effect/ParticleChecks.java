package dev.colonnade.particle.effect;

import java.math.BigDecimal;

/** Checks the numbers of an effect. */
final class ParticleChecks {
    private ParticleChecks() {}

    static void between(String key, float value, int min, float max) {
        if (!(value >= min && value <= max)) {
            String limit =
                    new BigDecimal(Float.toString(max)).stripTrailingZeros().toPlainString();
            String range = max == Float.MAX_VALUE ? "finite and not negative" : "from " + min + " to " + limit;
            throw new IllegalArgumentException("Particles' '%s' must be %s, not %s".formatted(key, range, value));
        }
    }
}
