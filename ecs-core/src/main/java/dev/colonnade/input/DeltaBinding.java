package dev.colonnade.input;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Adds one-shot samples to an analog action: a frame's mouse movement or notches, what a custom reader gives in a frame,
 * or 1 for each press of a key or button. They add up until a step takes them, so none is lost or counted twice.
 */
public final class DeltaBinding implements Binding {
    private final String action;
    private final Source source;
    private final String context;
    private final float scale;
    private final boolean isInverted;

    DeltaBinding(String action, Source source, String context, float scale, boolean isInverted) {
        Checks.binding(action, source, context);
        Checks.require(
                Slots.isButton(source)
                        || source instanceof Source.Custom
                        || (source instanceof MouseAxis axis && axis.isOneShot()),
                "A delta binding adds up one-shot samples, and " + source + " has a level. Use a value binding.");
        Checks.finite("scale", scale);
        this.action = action;
        this.source = source;
        this.context = context;
        this.scale = scale;
        this.isInverted = isInverted;
    }

    public DeltaBinding withScale(float scale) {
        return new DeltaBinding(action, source, context, scale, isInverted);
    }

    /** Returns this binding with the opposite sign. */
    public DeltaBinding inverted() {
        return new DeltaBinding(action, source, context, scale, !isInverted);
    }

    @Override
    public DeltaBinding in(String context) {
        return new DeltaBinding(action, source, context, scale, isInverted);
    }

    @Override
    public DeltaBinding from(Source source) {
        return new DeltaBinding(action, source, context, scale, isInverted);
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

    public float scale() {
        return scale;
    }

    public boolean isInverted() {
        return isInverted;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof DeltaBinding that
                && action.equals(that.action)
                && source.equals(that.source)
                && context.equals(that.context)
                && Float.compare(scale, that.scale) == 0
                && isInverted == that.isInverted;
    }

    @Override
    public int hashCode() {
        return Objects.hash(action, source, context, scale, isInverted);
    }

    @Override
    public String toString() {
        return "DeltaBinding" + Arrays.asList(action, source, context, scale, isInverted);
    }

    float apply(float sample) {
        return Channel.finite((isInverted ? -sample : sample) * scale);
    }
}
