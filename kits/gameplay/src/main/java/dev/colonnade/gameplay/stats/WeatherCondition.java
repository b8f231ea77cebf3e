package dev.colonnade.gameplay.stats;

/** What the sky is doing. */
public enum WeatherCondition {
    CLEAR(0),
    PARTLY(0.1f),
    OVERCAST(0.3f),
    RAIN(0.6f),
    STORM(1),
    SNOW(0.6f),
    FOG(0.4f);

    private final float intensity;

    WeatherCondition(float intensity) {
        this.intensity = intensity;
    }

    /** From 0 to 1. */
    public float intensity() {
        return intensity;
    }
}
