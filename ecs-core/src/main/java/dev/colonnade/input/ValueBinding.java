package dev.colonnade.input;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Gives an analog action a source's level, and emits its event when that changes. A level nearer to zero than the dead
 * zone counts as zero; then it is inverted, multiplied by the scale, moved by the offset and clamped, in that order.
 */
public final class ValueBinding implements Binding {
    private final String action;
    private final Source source;
    private final String context;
    private final float scale;
    private final float offset;
    private final boolean isInverted;
    private final float deadZone;
    private final float min;
    private final float max;

    ValueBinding(
            String action,
            Source source,
            String context,
            float scale,
            float offset,
            boolean isInverted,
            float deadZone,
            float min,
            float max) {
        Checks.binding(action, source, context);
        Checks.require(
                !(source instanceof MouseAxis axis && axis.isOneShot()),
                "A value binding holds a level, which " + source + " does not have. Use a delta binding.");
        Checks.finite("scale", scale);
        Checks.finite("offset", offset);
        Checks.finite("dead zone", deadZone);
        Checks.require(deadZone >= 0, "The dead zone cannot be negative, as " + deadZone + " is");
        Checks.require(
                min <= max && min <= Float.MAX_VALUE && max >= -Float.MAX_VALUE,
                "No number lies between the min " + min + " and the max " + max);
        this.action = action;
        this.source = source;
        this.context = context;
        this.scale = scale;
        this.offset = offset;
        this.isInverted = isInverted;
        this.deadZone = deadZone;
        this.min = min;
        this.max = max;
    }

    public ValueBinding withScale(float scale) {
        return new ValueBinding(action, source, context, scale, offset, isInverted, deadZone, min, max);
    }

    public ValueBinding withOffset(float offset) {
        return new ValueBinding(action, source, context, scale, offset, isInverted, deadZone, min, max);
    }

    /** Returns this binding with the opposite sign. */
    public ValueBinding inverted() {
        return new ValueBinding(action, source, context, scale, offset, !isInverted, deadZone, min, max);
    }

    public ValueBinding withDeadZone(float deadZone) {
        return new ValueBinding(action, source, context, scale, offset, isInverted, deadZone, min, max);
    }

    public ValueBinding withMin(float min) {
        return new ValueBinding(action, source, context, scale, offset, isInverted, deadZone, min, max);
    }

    public ValueBinding withMax(float max) {
        return new ValueBinding(action, source, context, scale, offset, isInverted, deadZone, min, max);
    }

    @Override
    public ValueBinding in(String context) {
        return new ValueBinding(action, source, context, scale, offset, isInverted, deadZone, min, max);
    }

    @Override
    public ValueBinding from(Source source) {
        return new ValueBinding(action, source, context, scale, offset, isInverted, deadZone, min, max);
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

    public float offset() {
        return offset;
    }

    public boolean isInverted() {
        return isInverted;
    }

    public float deadZone() {
        return deadZone;
    }

    /** Negative infinity for no bound. */
    public float min() {
        return min;
    }

    /** Positive infinity for no bound. */
    public float max() {
        return max;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ValueBinding that
                && action.equals(that.action)
                && source.equals(that.source)
                && context.equals(that.context)
                && Float.compare(scale, that.scale) == 0
                && Float.compare(offset, that.offset) == 0
                && isInverted == that.isInverted
                && Float.compare(deadZone, that.deadZone) == 0
                && Float.compare(min, that.min) == 0
                && Float.compare(max, that.max) == 0;
    }

    @Override
    public int hashCode() {
        return Objects.hash(action, source, context, scale, offset, isInverted, deadZone, min, max);
    }

    @Override
    public String toString() {
        return "ValueBinding" + Arrays.asList(action, source, context, scale, offset, isInverted, deadZone, min, max);
    }

    float apply(float level) {
        float live = Math.abs(level) < deadZone ? 0 : level;
        return Channel.finite(Math.clamp((isInverted ? -live : live) * scale + offset, min, max));
    }
}
