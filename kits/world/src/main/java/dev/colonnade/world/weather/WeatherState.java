package dev.colonnade.world.weather;

/** What the weather may be. */
public enum WeatherState {
    CLEAR,
    PARTLY,
    OVERCAST,
    RAIN,
    STORM,
    SNOW,
    FOG
}
