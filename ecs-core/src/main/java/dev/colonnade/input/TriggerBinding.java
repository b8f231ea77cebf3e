package dev.colonnade.input;

import java.util.Objects;

/**
 * Holds an action while a source is at or past a threshold. An analog action gets the source's raw value meanwhile, and 0
 * at the release. The mouse's movement presses and releases at once, and so does each notch of its wheel.
 *
 * @param threshold negative for the negative direction of an axis
 */
public record TriggerBinding(String action, Source source, String context, Edge edge, float threshold)
        implements Binding {
    public TriggerBinding {
        Checks.binding(action, source, context);
        Objects.requireNonNull(edge, "edge");
        Checks.threshold(threshold, source);
    }

    public TriggerBinding withEdge(Edge edge) {
        return new TriggerBinding(action, source, context, edge, threshold);
    }

    public TriggerBinding withThreshold(float threshold) {
        return new TriggerBinding(action, source, context, edge, threshold);
    }

    @Override
    public TriggerBinding in(String context) {
        return new TriggerBinding(action, source, context, edge, threshold);
    }

    /** A negative threshold turns positive if the new source is a key or button. */
    @Override
    public TriggerBinding from(Source source) {
        return new TriggerBinding(
                action, source, context, edge, Slots.isButton(source) ? Math.abs(threshold) : threshold);
    }
}
