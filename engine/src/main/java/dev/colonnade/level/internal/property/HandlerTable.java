package dev.colonnade.level.internal.property;

import dev.colonnade.level.property.PropertyHandler;
import dev.colonnade.level.property.PropertyHandlers;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** The handlers of one engine, which start as the standard ones. */
public final class HandlerTable implements PropertyHandlers {

    private static final Map<String, PropertyHandler> STANDARD = Map.of(
            "collider", Collider::handle,
            "echo", EchoVolume::handle,
            "lod_distances", Appearance::handleDistances,
            "lod_screen_sizes", Appearance::handleScreenSizes,
            "occlusion", Appearance::handleOcclusion,
            "sound", NodeSound::handle,
            "trigger", TriggerVolume::handle,
            "visible", Appearance::handleVisible);

    /** The properties that a level itself acts on. */
    private static final Set<String> MARKERS = Set.of("spawn", "entity");

    private final Map<String, PropertyHandler> handlers = new TreeMap<>();

    public HandlerTable() {
        registerStandard();
    }

    /** Whether a property has a handler to begin with. */
    public static boolean isStandard(String property) {
        return STANDARD.containsKey(property);
    }

    @Override
    public void register(String property, PropertyHandler handler) {
        if (MARKERS.contains(property)) {
            throw new IllegalArgumentException(
                    "'" + property + "' is a marker, which the level handles. Use another name.");
        }
        handlers.put(property, Objects.requireNonNull(handler, "handler"));
    }

    @Override
    public void registerStandard() {
        handlers.putAll(STANDARD);
    }

    @Override
    public void unregister(String property) {
        handlers.remove(property);
    }

    @Override
    public void clear() {
        handlers.clear();
    }

    @Override
    public Map<String, PropertyHandler> asMap() {
        return Collections.unmodifiableMap(new TreeMap<>(handlers));
    }
}
