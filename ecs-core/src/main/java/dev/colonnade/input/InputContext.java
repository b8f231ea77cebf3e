package dev.colonnade.input;

/**
 * A group of bindings that are switched on and off together. Of the exclusive contexts at most one is active. A stacking
 * context is active beside any others, and hides none of their bindings.
 */
public record InputContext(String name, boolean isExclusive) {
    /** The context of a binding that names none. It is always active. */
    public static final String DEFAULT = "default";

    public InputContext {
        Checks.name("A context", name);
        Checks.require(
                !(isExclusive && name.equals(DEFAULT)),
                "The context '" + DEFAULT + "' is always active, so it cannot be exclusive");
    }

    public static InputContext exclusive(String name) {
        return new InputContext(name, true);
    }

    public static InputContext stacking(String name) {
        return new InputContext(name, false);
    }
}
