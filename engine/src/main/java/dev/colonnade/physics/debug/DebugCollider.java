package dev.colonnade.physics.debug;

import dev.colonnade.asset.AssetException;
import dev.colonnade.asset.SourcePosition;
import dev.colonnade.ecs.Json;
import dev.colonnade.mesh.Color;
import dev.colonnade.physics.body.ShownCollider;
import dev.colonnade.physics.shape.Part;
import dev.colonnade.yaml.YamlData;
import dev.colonnade.yaml.YamlEntry;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Says which parts of an entity's collider are drawn, and in what colours. Names are those of the shape's {@link Part}s. A
 * level's file and an entity's state write it as {@code true}, a name, {@code { color }} or {@code { nodes }}.
 */
public final class DebugCollider {
    /** The green of a part that is given no colour. */
    public static final Color USUAL_COLOR = new Color(0, 1, 0);

    /** Every part, in the usual colour. */
    public static final DebugCollider ALL = colored(USUAL_COLOR);

    private static final String FIELD = "debugCollider";

    /** Null unless just one part is drawn. */
    private final @Nullable String only;

    private final Color color;

    /** The exceptions, in which an empty colour leaves the part out. */
    private final SortedMap<String, Optional<Color>> parts;

    private DebugCollider(@Nullable String only, Color color, SortedMap<String, Optional<Color>> parts) {
        this.only = only;
        this.color = color;
        this.parts = parts;
    }

    /** Every part, in this colour. */
    public static DebugCollider colored(Color color) {
        return new DebugCollider(null, color, new TreeMap<>());
    }

    /** The parts of this name and no others, in the usual colour. */
    public static DebugCollider only(String part) {
        return new DebugCollider(part, USUAL_COLOR, new TreeMap<>());
    }

    /** Reads any of the four forms. It is empty for false and for no value. */
    public static Optional<DebugCollider> read(YamlValue value) {
        if (!value.isMap()) {
            return switch (value.keep().json().value()) {
                case null -> Optional.empty();
                case Boolean shown -> shown ? Optional.of(ALL) : Optional.empty();
                default -> Optional.of(only(nameOf(value)));
            };
        }
        YamlMap keys = value.map();
        Color color = keys.get("color").isPresent() ? LineColors.read(keys.get("color")) : USUAL_COLOR;
        SortedMap<String, Optional<Color>> parts = new TreeMap<>();
        for (YamlEntry part : keys.get("nodes").entries()) {
            parts.put(
                    part.key(),
                    part.value().keep().json().value() instanceof Boolean shown
                            ? Optional.of(color).filter(_ -> shown)
                            : Optional.of(LineColors.read(part.value())));
        }
        return Optional.of(new DebugCollider(null, color, parts));
    }

    /**
     * Like {@link #read(YamlValue)}.
     *
     * @throws IllegalArgumentException if it has none of the forms
     */
    public static Optional<DebugCollider> read(Json value) {
        try {
            return YamlData.of(FIELD, value).read(DebugCollider::read);
        } catch (AssetException e) {
            throw new IllegalArgumentException(
                    String.valueOf(e.getMessage()).replace(SourcePosition.CODE + ": ", ""), e);
        }
    }

    /**
     * With the parts of this name in a colour of their own.
     *
     * @throws IllegalStateException if this was made by {@link #only}
     */
    public DebugCollider with(String part, Color own) {
        return except(part, Optional.of(own));
    }

    /** Like {@link #with}, but leaves them out. */
    public DebugCollider without(String part) {
        return except(part, Optional.empty());
    }

    /** The state to give a spawn. */
    public ShownCollider state() {
        if (only != null || equals(ALL)) {
            return new ShownCollider(Json.of(only == null ? true : only));
        }
        Map<String, Object> nodes = new TreeMap<>();
        parts.forEach((name, own) -> nodes.put(name, own.isPresent() ? LineColors.write(own.get()) : false));
        return new ShownCollider(Json.of(Map.of("color", LineColors.write(color), "nodes", nodes)));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof DebugCollider that
                && Objects.equals(only, that.only)
                && color.equals(that.color)
                && parts.equals(that.parts);
    }

    @Override
    public int hashCode() {
        return Objects.hash(only, color, parts);
    }

    @Override
    public String toString() {
        return state().debugCollider().toString();
    }

    /** Empty if the part is not drawn. */
    Optional<Color> colorOf(String part) {
        return only == null || only.equals(part) ? parts.getOrDefault(part, Optional.of(color)) : Optional.empty();
    }

    Set<String> names() {
        return only == null ? parts.keySet() : Set.of(only);
    }

    private DebugCollider except(String part, Optional<Color> own) {
        if (only != null) {
            throw new IllegalStateException("This draws only '" + only + "'. To choose by name, start from ALL.");
        }
        SortedMap<String, Optional<Color>> more = new TreeMap<>(parts);
        more.put(part, own);
        return new DebugCollider(null, color, more);
    }

    private static String nameOf(YamlValue value) {
        String name = value.text();
        if (name.isBlank()) {
            value.error("must not be blank");
        }
        return name;
    }
}
