package dev.colonnade.particle.effect;

import dev.colonnade.area.Area;
import dev.colonnade.render.ParticleLook;
import dev.colonnade.render.frame.ParticleBatch;
import java.math.BigDecimal;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * What an emitter emits. Immutable. Make one with {@link #builder}, or from a {@link ParticlePreset} with {@link #toBuilder};
 * {@link ParticleEffectBuilder} explains the values.
 *
 * @param companions other effects that start and stop with this one, as an explosion's smoke and sparks do
 */
public record ParticleEffect(Timing timing, Flight flight, ParticleLook look, List<ParticleEffect> companions) {
    public static final int MAX_RATE = 10_000_000;
    public static final int MAX_LIFETIME_SECONDS = 3600;

    /** When particles are born. */
    public record Timing(float rate, int burst, float burstInterval, float duration, boolean prewarm) {
        public Timing {
            check("rate", rate, MAX_RATE);
            check("burst", burst, ParticleBatch.MAX_PARTICLES);
            check("burstInterval", burstInterval, Float.MAX_VALUE);
            check("duration", duration, Float.MAX_VALUE);
        }

        /** The seconds after which no more are born, which may be infinite. */
        public double endSeconds() {
            if (duration > 0) {
                return duration;
            }
            return rate > 0 || (burst > 0 && burstInterval > 0) ? Double.POSITIVE_INFINITY : Double.MIN_VALUE;
        }
    }

    /** How each particle starts and moves. */
    public record Flight(
            Span lifetime,
            Span size,
            Area area,
            Vector3fc direction,
            float spread,
            Span speed,
            Vector3fc gravity,
            float drag,
            float spin) {
        public Flight {
            if (lifetime.min() == 0 || lifetime.max() > MAX_LIFETIME_SECONDS) {
                throw new IllegalArgumentException(
                        "Particles' 'lifetime' must be more than 0 and at most %d seconds, not %s to %s"
                                .formatted(MAX_LIFETIME_SECONDS, lifetime.min(), lifetime.max()));
            } else if (!direction.isFinite() || direction.equals(0, 0, 0) || !gravity.isFinite()) {
                throw new IllegalArgumentException(
                        "Particles' 'direction' and 'gravity' must be finite, and the direction not zero");
            }
            direction = new Vector3f(direction);
            gravity = new Vector3f(gravity);
            check("spread", spread, 3.1416f);
            check("drag", drag, Float.MAX_VALUE);
            check("spin", spin, Float.MAX_VALUE);
        }
    }

    public ParticleEffect {
        companions = List.copyOf(companions);
    }

    /** Starts from white glows that rise for a second, and of which none is emitted yet. */
    public static ParticleEffectBuilder builder() {
        return new ParticleEffectBuilder();
    }

    public ParticleEffectBuilder toBuilder() {
        return new ParticleEffectBuilder(this);
    }

    /** The seconds after which neither it nor a companion emits, which may be infinite. */
    public double endSeconds() {
        double end = timing.endSeconds();
        for (int i = 0; i < companions.size(); i++) {
            end = Math.max(end, companions.get(i).endSeconds());
        }
        return end;
    }

    private static void check(String key, float value, float max) {
        if (!(value >= 0 && value <= max)) {
            String limit =
                    new BigDecimal(Float.toString(max)).stripTrailingZeros().toPlainString();
            String range = max == Float.MAX_VALUE ? "finite and not negative" : "from 0 to " + limit;
            throw new IllegalArgumentException("Particles' '%s' must be %s, not %s".formatted(key, range, value));
        }
    }
}
