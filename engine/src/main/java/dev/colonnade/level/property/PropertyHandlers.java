package dev.colonnade.level.property;

import java.util.Map;

/** The handlers that levels call, by the name of their property. A change applies to the levels that load after it. */
public interface PropertyHandlers {
    /**
     * Sets a property's handler, in place of any that it had.
     *
     * @throws IllegalArgumentException for {@code spawn} and {@code entity}
     */
    void register(String property, PropertyHandler handler);

    /** Gives each property that had a handler to begin with, such as {@code collider} and {@code trigger}, that one again. */
    void registerStandard();

    /** A level warns of each node that has a standard property with no handler. */
    void unregister(String property);

    void clear();

    /** An unmodifiable copy. */
    Map<String, PropertyHandler> asMap();
}
