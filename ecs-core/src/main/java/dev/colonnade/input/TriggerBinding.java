package dev.colonnade.input;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Holds an action while a source is at or past a threshold. An analog action gets the source's raw value meanwhile, and 0
 * at the release. The mouse's movement presses and releases at once, and so does each notch of its wheel.
 */
public final class TriggerBinding implements Binding {
    private final String action;
    private final Source source;
    private final String context;
    private final Edge edge;
    private final float threshold;

    TriggerBinding(String action, Source source, String context, Edge edge, float threshold) {
        Checks.binding(action, source, context);
        Objects.requireNonNull(edge, "edge");
        Checks.threshold(threshold, source);
        this.action = action;
        this.source = source;
        this.context = context;
        this.edge = edge;
        this.threshold = threshold;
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

    public Edge edge() {
        return edge;
    }

    /** Negative for the negative direction of an axis. */
    public float threshold() {
        return threshold;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TriggerBinding that
                && action.equals(that.action)
                && source.equals(that.source)
                && context.equals(that.context)
                && edge == that.edge
                && Float.compare(threshold, that.threshold) == 0;
    }

    @Override
    public int hashCode() {
        return Objects.hash(action, source, context, edge, threshold);
    }

    @Override
    public String toString() {
        return "TriggerBinding" + Arrays.asList(action, source, context, edge, threshold);
    }
}
