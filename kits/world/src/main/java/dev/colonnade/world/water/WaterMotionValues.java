package dev.colonnade.world.water;

import dev.colonnade.world.internal.Limit;
import dev.colonnade.world.internal.limit.WaterLimits;

/** What a {@link WaterMotion} holds. Programs cannot name it, so it may gain components. */
record WaterMotionValues(
        float waveHeight, float waveLength, float heading, float flowSpeed, float tide, float tidePeriodSeconds)
        implements WaterMotion {
    WaterMotionValues {
        WaterLimits.WAVE_HEIGHT.check("waveHeight", waveHeight);
        WaterLimits.WAVE_LENGTH.check("waveLength", waveLength);
        Limit.RADIANS.check("heading", heading);
        WaterLimits.FLOW_SPEED.check("flowSpeed", flowSpeed);
        WaterLimits.TIDE.check("tide", tide);
        WaterLimits.TIDE_PERIOD.check("tidePeriodSeconds", tidePeriodSeconds);
    }

    @Override
    public WaterMotion withWaveHeight(float value) {
        return new WaterMotionValues(value, waveLength, heading, flowSpeed, tide, tidePeriodSeconds);
    }

    @Override
    public WaterMotion withWaveLength(float value) {
        return new WaterMotionValues(waveHeight, value, heading, flowSpeed, tide, tidePeriodSeconds);
    }

    @Override
    public WaterMotion withHeading(float value) {
        return new WaterMotionValues(waveHeight, waveLength, value, flowSpeed, tide, tidePeriodSeconds);
    }

    @Override
    public WaterMotion withFlowSpeed(float value) {
        return new WaterMotionValues(waveHeight, waveLength, heading, value, tide, tidePeriodSeconds);
    }

    @Override
    public WaterMotion withTide(float value) {
        return new WaterMotionValues(waveHeight, waveLength, heading, flowSpeed, value, tidePeriodSeconds);
    }

    @Override
    public WaterMotion withTidePeriodSeconds(float value) {
        return new WaterMotionValues(waveHeight, waveLength, heading, flowSpeed, tide, value);
    }
}
