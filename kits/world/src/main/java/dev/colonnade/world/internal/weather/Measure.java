package dev.colonnade.world.internal.weather;

import java.util.List;

/** Something that each state has an amount of. */
public enum Measure {
    // For clear, partly, overcast, rain, storm, snow and fog.
    CLOUD_COVER(0, 0.45f, 0.92f, 1, 1, 0.95f, 0.8f),
    CLOUD_GLOOM(0, 0.05f, 0.3f, 0.6f, 1, 0.25f, 0.1f),
    BRIGHTNESS(1, 0.95f, 0.7f, 0.55f, 0.35f, 0.75f, 0.7f),
    FOG_DENSITY(0, 0, 0.0006f, 0.003f, 0.005f, 0.008f, 0.02f),
    WIND_FACTOR(1, 1.1f, 1.3f, 1.7f, 3, 0.9f, 0.3f),
    RAIN(0, 0, 0, 0.6f, 1, 0, 0),
    SNOWFALL(0, 0, 0, 0, 0, 1, 0),
    LIGHTNING(0, 0, 0, 0, 1, 0, 0);

    @SuppressWarnings("ImmutableEnumChecker") // The list is immutable.
    private final List<Float> byState;

    Measure(float clear, float partly, float overcast, float rain, float storm, float snow, float fog) {
        byState = List.of(clear, partly, overcast, rain, storm, snow, fog);
    }

    float in(int state) {
        return byState.get(state);
    }
}
