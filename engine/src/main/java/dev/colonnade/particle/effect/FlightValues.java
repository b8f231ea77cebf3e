package dev.colonnade.particle.effect;

import dev.colonnade.area.Area;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Out of sight, so that {@link ParticleFlight} can gain values. */
record FlightValues(
        Span lifetime,
        Span size,
        Area area,
        Vector3fc direction,
        float spread,
        Span speed,
        Vector3fc gravity,
        float drag,
        float spin)
        implements ParticleFlight {
    FlightValues {
        if (lifetime.min() == 0 || lifetime.max() > ParticleEffect.MAX_LIFETIME_SECONDS) {
            throw new IllegalArgumentException(
                    "Particles' 'lifetime' must be more than 0 and at most %d seconds, not %s to %s"
                            .formatted(ParticleEffect.MAX_LIFETIME_SECONDS, lifetime.min(), lifetime.max()));
        } else if (!direction.isFinite() || direction.equals(0, 0, 0) || !gravity.isFinite()) {
            throw new IllegalArgumentException(
                    "Particles' 'direction' and 'gravity' must be finite, and the direction not zero");
        }
        direction = new Vector3f(direction);
        gravity = new Vector3f(gravity);
        ParticleChecks.between("spread", spread, 0, 3.1416f);
        ParticleChecks.between("drag", drag, 0, Float.MAX_VALUE);
        ParticleChecks.between("spin", spin, 0, Float.MAX_VALUE);
    }
}
