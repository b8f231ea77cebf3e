package dev.colonnade.input;

/**
 * How a source drives an action. A binding is an immutable value; its methods that set an option return a changed copy,
 * and throw {@link IllegalArgumentException} for an option that makes no sense.
 *
 * {@snippet :
 * input.bind(Binding.trigger("jump", Key.SPACE));
 * input.bind(Binding.value("right", Key.A).inverted().in("walking"));
 * }
 *
 * <p>Where several bindings drive one action, its level is the greatest positive value plus the least negative one. So
 * two keys for forward are no faster than one, and left and right cancel.
 */
public sealed interface Binding permits TriggerBinding, ToggleBinding, ValueBinding, DeltaBinding {
    /** Holds an action while the source is at least half way, and emits its event on the press. */
    static TriggerBinding trigger(String action, Source source) {
        return new TriggerBinding(action, source, InputContext.DEFAULT, Edge.RISING, 0.5f);
    }

    /** Switches an action on or off with each press. */
    static ToggleBinding toggle(String action, Source source) {
        return new ToggleBinding(action, source, InputContext.DEFAULT, 0.5f, false, 1, 0);
    }

    /** Gives an analog action the source's level. */
    static ValueBinding value(String action, Source source) {
        float unbounded = Float.POSITIVE_INFINITY;
        return new ValueBinding(action, source, InputContext.DEFAULT, 1, 0, false, 0, -unbounded, unbounded);
    }

    /** Adds up one-shot samples, such as mouse movement or the wheel's notches, in an analog action. */
    static DeltaBinding delta(String action, Source source) {
        return new DeltaBinding(action, source, InputContext.DEFAULT, 1, false);
    }

    String action();

    Source source();

    String context();

    /** Returns this binding in another context. */
    Binding in(String context);

    /** Returns this binding on another source. */
    Binding from(Source source);
}
