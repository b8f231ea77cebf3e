package dev.colonnade.input;

/**
 * Adds one-shot samples to an analog action: a frame's mouse movement or notches, what a custom reader gives in a frame,
 * or 1 for each press of a key or button. They add up until a step takes them, so none is lost or counted twice.
 */
public record DeltaBinding(String action, Source source, String context, float scale, boolean isInverted)
        implements Binding {
    public DeltaBinding {
        Checks.binding(action, source, context);
        Checks.require(
                Slots.isButton(source)
                        || source instanceof Source.Custom
                        || (source instanceof MouseAxis axis && axis.isOneShot()),
                "A delta binding adds up one-shot samples, and " + source + " has a level. Use a value binding.");
        Checks.finite("scale", scale);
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

    float apply(float sample) {
        return Channel.finite((isInverted ? -sample : sample) * scale);
    }
}
