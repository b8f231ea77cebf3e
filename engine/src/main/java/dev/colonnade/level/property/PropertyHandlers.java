package dev.colonnade.level.property;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** The handlers that levels call, by the name of their property. A change applies to the levels that load after it. */
public final class PropertyHandlers {
    /** The properties that have a handler to begin with. A level warns of each node that has one of them with none. */
    public static final List<String> STANDARD = List.of(
            "collider", "echo", "lod_distances", "lod_screen_sizes", "occlusion", "sound", "trigger", "visible");

    /** The properties that a level itself acts on. */
    private static final Set<String> MARKERS = Set.of("spawn", "entity");

    private final Map<String, PropertyHandler> handlers = new TreeMap<>();

    /** Starts with the standard ones. */
    public PropertyHandlers() {
        registerStandard();
    }

    /**
     * Sets a property's handler, in place of any that it had.
     *
     * @throws IllegalArgumentException for {@code spawn} and {@code entity}
     */
    public void register(String property, PropertyHandler handler) {
        if (MARKERS.contains(property)) {
            throw new IllegalArgumentException(
                    "'" + property + "' is a marker, which the level handles. Use another name.");
        }
        handlers.put(property, Objects.requireNonNull(handler, "handler"));
    }

    /** Gives each of the {@link #STANDARD} properties its standard handler again. */
    public void registerStandard() {
        register("collider", Collider::handle);
        register("echo", EchoVolume::handle);
        register("lod_distances", Appearance::handleDistances);
        register("lod_screen_sizes", Appearance::handleScreenSizes);
        register("occlusion", Appearance::handleOcclusion);
        register("sound", NodeSound::handle);
        register("trigger", TriggerVolume::handle);
        register("visible", Appearance::handleVisible);
    }

    public void unregister(String property) {
        handlers.remove(property);
    }

    public void clear() {
        handlers.clear();
    }

    /** An unmodifiable copy. */
    public Map<String, PropertyHandler> asMap() {
        return Collections.unmodifiableMap(new TreeMap<>(handlers));
    }
}
