package dev.colonnade.input;

import java.util.List;

/** A router's actions, contexts and bindings, as a bindings file holds them. The default context need not be listed. */
public record InputConfig(List<Action> actions, List<InputContext> contexts, List<Binding> bindings) {
    /** The most actions, the most contexts and the most bindings that a router holds. */
    public static final int MAX_ITEMS = 10_000;

    /**
     * Why a router cannot take a configuration.
     *
     * @param item the very action, context, binding or custom source at fault
     */
    public record Problem(Object item, String message) {}

    public InputConfig {
        actions = List.copyOf(actions);
        contexts = List.copyOf(contexts);
        bindings = List.copyOf(bindings);
    }
}
