package dev.colonnade.world.weather;

import dev.colonnade.world.internal.limit.WeatherLimits;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A level's weather, as its key {@code sky.weather} gives it. Immutable: each {@code with} returns a changed copy. */
public sealed interface WeatherConfig permits WeatherConfigValues {
    WeatherConfig DEFAULTS = new WeatherConfigValues(
            WeatherState.CLEAR,
            10,
            WetGround.RAIN,
            WeatherFog.DEFAULTS,
            Cycle.DEFAULTS,
            Storms.DEFAULTS,
            Audio.NONE,
            0);

    /**
     * How the level's weather changes by itself.
     *
     * @param enabled whether it does so from the start
     * @param minSeconds the least time from one change to the next
     * @param weights how likely each state is to come next. One that is left out never comes.
     */
    record Cycle(boolean enabled, float minSeconds, float maxSeconds, Map<WeatherState, Float> weights) {
        public static final Cycle DEFAULTS = new Cycle(
                false,
                120,
                300,
                Map.of(
                        WeatherState.CLEAR, 4f,
                        WeatherState.PARTLY, 4f,
                        WeatherState.OVERCAST, 2f,
                        WeatherState.RAIN, 2f,
                        WeatherState.STORM, 1f,
                        WeatherState.FOG, 1f));

        public Cycle {
            WeatherLimits.SPELL.check("minSeconds", minSeconds);
            WeatherLimits.SPELL.check("maxSeconds", maxSeconds);
            if (maxSeconds < minSeconds) {
                throw new IllegalArgumentException(
                        "'maxSeconds' must be at least " + minSeconds + ", not " + maxSeconds);
            }
            weights = Map.copyOf(weights);
            weights.forEach((state, weight) -> WeatherLimits.WEIGHT.check(state.name(), weight));
            if (weights.values().stream().noneMatch(weight -> weight > 0)) {
                throw new IllegalArgumentException("'weights' must give some state more than 0");
            }
        }

        public Cycle withEnabled(boolean value) {
            return new Cycle(value, minSeconds, maxSeconds, weights);
        }
    }

    /**
     * The lightning of a storm.
     *
     * @param perMinute the mean number of strokes, for the level and for each region that has a storm of its own
     * @param radius how far from the listener those of the level fall, in metres
     */
    record Storms(float perMinute, float radius) {
        public static final Storms DEFAULTS = new Storms(8, 700);

        public Storms {
            WeatherLimits.PER_MINUTE.check("perMinute", perMinute);
            WeatherLimits.REACH.check("radius", radius);
        }
    }

    /**
     * Names among the level's sounds.
     *
     * @param rain a loop, which is as loud as it rains at the camera; or null for none
     * @param thunder those of which each stroke has one
     */
    record Audio(@Nullable String rain, List<String> thunder) {
        public static final Audio NONE = new Audio(null, List.of());

        public Audio {
            thunder = List.copyOf(thunder);
        }
    }

    /** What the level starts in, fully. */
    WeatherState state();

    /** How long a change takes that names no time of its own. */
    float transitionSeconds();

    WetGround wetGround();

    WeatherFog fog();

    Cycle cycle();

    Storms storms();

    Audio audio();

    /** Of the cycle's choices and of the lightning. */
    long seed();

    WeatherConfig withState(WeatherState value);

    WeatherConfig withCycle(Cycle value);

    WeatherConfig withAudio(Audio value);

    WeatherConfig withTransitionSeconds(float value);

    WeatherConfig withWetGround(WetGround value);

    WeatherConfig withFog(WeatherFog value);

    WeatherConfig withStorms(Storms value);

    WeatherConfig withSeed(long value);
}
