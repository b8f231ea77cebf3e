package dev.colonnade.world.weather;

import dev.colonnade.world.internal.limit.WeatherLimits;

/** What a {@link WeatherConfig} holds. Programs cannot name it, so it may gain components. */
record WeatherConfigValues(
        WeatherState state,
        float transitionSeconds,
        WetGround wetGround,
        WeatherFog fog,
        Cycle cycle,
        Storms storms,
        Audio audio,
        long seed)
        implements WeatherConfig {
    WeatherConfigValues {
        WeatherLimits.TRANSITION.check("transitionSeconds", transitionSeconds);
    }

    @Override
    public WeatherConfig withState(WeatherState value) {
        return new WeatherConfigValues(value, transitionSeconds, wetGround, fog, cycle, storms, audio, seed);
    }

    @Override
    public WeatherConfig withCycle(Cycle value) {
        return new WeatherConfigValues(state, transitionSeconds, wetGround, fog, value, storms, audio, seed);
    }

    @Override
    public WeatherConfig withAudio(Audio value) {
        return new WeatherConfigValues(state, transitionSeconds, wetGround, fog, cycle, storms, value, seed);
    }

    @Override
    public WeatherConfig withTransitionSeconds(float value) {
        return new WeatherConfigValues(state, value, wetGround, fog, cycle, storms, audio, seed);
    }

    @Override
    public WeatherConfig withWetGround(WetGround value) {
        return new WeatherConfigValues(state, transitionSeconds, value, fog, cycle, storms, audio, seed);
    }

    @Override
    public WeatherConfig withFog(WeatherFog value) {
        return new WeatherConfigValues(state, transitionSeconds, wetGround, value, cycle, storms, audio, seed);
    }

    @Override
    public WeatherConfig withStorms(Storms value) {
        return new WeatherConfigValues(state, transitionSeconds, wetGround, fog, cycle, value, audio, seed);
    }

    @Override
    public WeatherConfig withSeed(long value) {
        return new WeatherConfigValues(state, transitionSeconds, wetGround, fog, cycle, storms, audio, value);
    }
}
