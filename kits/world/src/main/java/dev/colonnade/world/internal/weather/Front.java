package dev.colonnade.world.internal.weather;

import static java.util.Objects.requireNonNull;

import dev.colonnade.world.weather.WeatherState;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The weather of the level or of one region, in cells of a resource. It is a mix of sources, which are the seven states and, for a
 * region, the level's weather. A change fades from the mix that it finds to one source alone, so interrupting it makes no jump.
 *
 * <pre>
 * 0 to 7   each source's share when the change began
 * 8, 9     the source that it goes to; the one that the last event named
 * 10, 11   the seconds that have passed of it; those that it takes
 * 12, 13   the ground's wetness and snow
 * </pre>
 */
final class Front {
    static final int CELLS = 14;

    /** The source that stands for the level's weather. */
    static final int LEVEL = 7;

    private static final int TARGET = 8;
    private static final int ANNOUNCED = 9;
    private static final int ELAPSED = 10;
    private static final int DURATION = 11;
    private static final List<WeatherState> STATES = List.of(WeatherState.values());

    /** What the weather leaves on the ground. */
    enum Deposit {
        WETNESS(12, Measure.RAIN, 20, 90),
        SNOW(13, Measure.SNOWFALL, 90, 120);

        private final int cell;
        private final Measure fall;
        private final float gatherSeconds;
        private final float fadeSeconds;

        Deposit(int cell, Measure fall, float gatherSeconds, float fadeSeconds) {
            this.cell = cell;
            this.fall = fall;
            this.gatherSeconds = gatherSeconds;
            this.fadeSeconds = fadeSeconds;
        }
    }

    /** Where the numbers lie. */
    interface Cells {
        double get(int cell);

        void set(int cell, double value);
    }

    private final Cells cells;

    /** Null for the level's own. */
    private final @Nullable Front level;

    Front(Cells cells, @Nullable Front level) {
        this.cells = cells;
        this.level = level;
    }

    @SuppressWarnings("EnumOrdinal") // The states are fixed, and index the cells.
    static int sourceOf(@Nullable WeatherState state) {
        return state == null ? LEVEL : state.ordinal();
    }

    int target() {
        return (int) cells.get(TARGET);
    }

    WeatherState state() {
        return stateOf(target());
    }

    WeatherState stateOf(int source) {
        return source == LEVEL ? requireNonNull(level).state() : STATES.get(source);
    }

    /** Whether it is a region that has nothing but the level's weather. */
    boolean followsLevel() {
        return share(LEVEL, progress()) == 1;
    }

    float transitionSeconds() {
        return (float) cells.get(DURATION);
    }

    /** The source that the last event named. It differs from the target while an event is owed. */
    int announced() {
        return (int) cells.get(ANNOUNCED);
    }

    void announce() {
        cells.set(ANNOUNCED, target());
    }

    /** Without what a region has of the level's. */
    float own(Measure measure) {
        double progress = progress();
        double sum = 0;
        for (int state = 0; state < LEVEL; state++) {
            sum += share(state, progress) * measure.in(state);
        }
        return (float) sum;
    }

    float of(Measure measure) {
        return level == null ? own(measure) : own(measure) + (float) share(LEVEL, progress()) * level.own(measure);
    }

    float of(Deposit deposit) {
        double own = cells.get(deposit.cell);
        return (float) (level == null ? own : own + share(LEVEL, progress()) * (level.of(deposit) - own));
    }

    void change(int source, float seconds) {
        double progress = progress();
        if (followsLevel()) {
            cells.set(Deposit.WETNESS.cell, of(Deposit.WETNESS));
            cells.set(Deposit.SNOW.cell, of(Deposit.SNOW));
        }
        for (int each = 0; each <= LEVEL; each++) {
            cells.set(each, share(each, progress));
        }
        cells.set(TARGET, source);
        cells.set(ELAPSED, 0);
        cells.set(DURATION, seconds);
        if (seconds == 0) {
            cells.set(Deposit.WETNESS.cell, of(Measure.RAIN));
            cells.set(Deposit.SNOW.cell, of(Measure.SNOWFALL));
        }
    }

    /** It writes nothing once all has settled. */
    void advance(float dt) {
        if (cells.get(ELAPSED) < cells.get(DURATION)) {
            cells.set(ELAPSED, Math.min(cells.get(ELAPSED) + dt, cells.get(DURATION)));
        } else if (target() == LEVEL) {
            return;
        }
        settle(Deposit.WETNESS, dt);
        settle(Deposit.SNOW, dt);
    }

    private void settle(Deposit deposit, float dt) {
        double now = cells.get(deposit.cell);
        double next = Math.clamp(of(deposit.fall), now - dt / deposit.fadeSeconds, now + dt / deposit.gatherSeconds);
        if (next != now) {
            cells.set(deposit.cell, next);
        }
    }

    private double share(int source, double progress) {
        return (1 - progress) * cells.get(source) + (source == target() ? progress : 0);
    }

    private double progress() {
        double elapsed = cells.get(ELAPSED);
        double duration = cells.get(DURATION);
        double share = elapsed >= duration ? 1 : elapsed / duration;
        return share * share * (3 - 2 * share);
    }
}
