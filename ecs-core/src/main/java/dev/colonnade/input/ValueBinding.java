package dev.colonnade.input;

/**
 * Gives an analog action a source's level, and emits its event when that changes. A level nearer to zero than the dead
 * zone counts as zero; then it is inverted, multiplied by the scale, moved by the offset and clamped, in that order.
 *
 * @param min negative infinity for no bound
 * @param max positive infinity for no bound
 */
public record ValueBinding(
        String action,
        Source source,
        String context,
        float scale,
        float offset,
        boolean isInverted,
        float deadZone,
        float min,
        float max)
        implements Binding {
    public ValueBinding {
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

    float apply(float level) {
        float live = Math.abs(level) < deadZone ? 0 : level;
        return Channel.finite(Math.clamp((isInverted ? -live : live) * scale + offset, min, max));
    }
}
