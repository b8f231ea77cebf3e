package dev.colonnade.world.water;

/** How a body of water moves. Immutable: each {@code with} returns a changed copy. */
public sealed interface WaterMotion permits WaterMotionValues {
    WaterMotion SEA = new WaterMotionValues(0.6f, 14, 0.6f, 0.3f, 0, 600);

    WaterMotion LAKE = new WaterMotionValues(0.06f, 4, 0.6f, 0.12f, 0, 600);

    /** From the lowest trough to the highest crest, in metres. */
    float waveHeight();

    /** Of the longest waves, in metres. */
    float waveLength();

    /** Where waves and ripples go, in radians counter-clockwise from -Z as seen from above. */
    float heading();

    /** Of the ripples and the foam, in metres a second. It carries nothing along. */
    float flowSpeed();

    /** The metres by which the surface rises above its level and falls below it. */
    float tide();

    /** From one high tide to the next. */
    float tidePeriodSeconds();

    WaterMotion withWaveHeight(float value);

    WaterMotion withWaveLength(float value);

    WaterMotion withHeading(float value);

    WaterMotion withFlowSpeed(float value);

    WaterMotion withTide(float value);

    WaterMotion withTidePeriodSeconds(float value);
}
