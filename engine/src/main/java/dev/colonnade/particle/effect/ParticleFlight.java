package dev.colonnade.particle.effect;

import dev.colonnade.area.Area;
import org.joml.Vector3fc;

/** How each particle starts and moves. {@link ParticleEffectBuilder} explains the values. */
public sealed interface ParticleFlight permits FlightValues {
    Span lifetime();

    Span size();

    Area area();

    Vector3fc direction();

    float spread();

    Span speed();

    Vector3fc gravity();

    float drag();

    float spin();
}
