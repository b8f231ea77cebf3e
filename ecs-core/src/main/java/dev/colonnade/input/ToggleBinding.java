package dev.colonnade.input;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Switches an action between two values each time a source reaches a threshold. All toggles of an action share one state
 * for each player, which lasts while their contexts are inactive.
 */
public final class ToggleBinding implements Binding {
    private final String action;
    private final Source source;
    private final String context;
    private final float threshold;
    private final boolean initialState;
    private final float onValue;
    private final float offValue;

    ToggleBinding(
            String action,
            Source source,
            String context,
            float threshold,
            boolean initialState,
            float onValue,
            float offValue) {
        Checks.binding(action, source, context);
        Checks.threshold(threshold, source);
        Checks.finite("on value", onValue);
        Checks.finite("off value", offValue);
        this.action = action;
        this.source = source;
        this.context = context;
        this.threshold = threshold;
        this.initialState = initialState;
        this.onValue = onValue;
        this.offValue = offValue;
    }

    public ToggleBinding withThreshold(float threshold) {
        return new ToggleBinding(action, source, context, threshold, initialState, onValue, offValue);
    }

    public ToggleBinding withInitialState(boolean on) {
        return new ToggleBinding(action, source, context, threshold, on, onValue, offValue);
    }

    /** Sets the action's values, which are 1 and 0 by default. */
    public ToggleBinding withValues(float on, float off) {
        return new ToggleBinding(action, source, context, threshold, initialState, on, off);
    }

    @Override
    public ToggleBinding in(String context) {
        return new ToggleBinding(action, source, context, threshold, initialState, onValue, offValue);
    }

    /** A negative threshold turns positive if the new source is a key or button. */
    @Override
    public ToggleBinding from(Source source) {
        float reachable = Slots.isButton(source) ? Math.abs(threshold) : threshold;
        return new ToggleBinding(action, source, context, reachable, initialState, onValue, offValue);
    }

    @Override
    public String action() {
        return action;
    }

    @Override
    public Source source() {
        return source;
    }

    @Override
    public String context() {
        return context;
    }

    /** Negative for the negative direction of an axis. */
    public float threshold() {
        return threshold;
    }

    /** The state before the first press; the action's first toggle decides it. */
    public boolean initialState() {
        return initialState;
    }

    public float onValue() {
        return onValue;
    }

    public float offValue() {
        return offValue;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ToggleBinding that
                && action.equals(that.action)
                && source.equals(that.source)
                && context.equals(that.context)
                && Float.compare(threshold, that.threshold) == 0
                && initialState == that.initialState
                && Float.compare(onValue, that.onValue) == 0
                && Float.compare(offValue, that.offValue) == 0;
    }

    @Override
    public int hashCode() {
        return Objects.hash(action, source, context, threshold, initialState, onValue, offValue);
    }

    @Override
    public String toString() {
        return "ToggleBinding" + Arrays.asList(action, source, context, threshold, initialState, onValue, offValue);
    }
}
