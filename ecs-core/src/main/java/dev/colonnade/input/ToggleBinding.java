package dev.colonnade.input;

/**
 * Switches an action between two values each time a source reaches a threshold. All toggles of an action share one state
 * for each player, which lasts while their contexts are inactive.
 *
 * @param threshold negative for the negative direction of an axis
 * @param initialState the state before the first press; the action's first toggle decides it
 */
public record ToggleBinding(
        String action,
        Source source,
        String context,
        float threshold,
        boolean initialState,
        float onValue,
        float offValue)
        implements Binding {
    public ToggleBinding {
        Checks.binding(action, source, context);
        Checks.threshold(threshold, source);
        Checks.finite("on value", onValue);
        Checks.finite("off value", offValue);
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
}
