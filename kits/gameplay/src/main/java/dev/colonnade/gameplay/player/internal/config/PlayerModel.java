package dev.colonnade.gameplay.player.internal.config;

import dev.colonnade.level.config.Located;
import dev.colonnade.mesh.source.MeshSource;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a player looks like.
 *
 * @param id by which it is selected
 * @param source of a mesh that faces -Z and stands on its origin, or null for a plain capsule
 * @param anims a clip for each role, over those that are guessed
 * @param components what a player gets with it, such as its appearance
 */
public record PlayerModel(
        Located id, @Nullable MeshSource source, Map<String, Located> anims, List<Record> components) {
    public PlayerModel {
        anims = Collections.unmodifiableMap(new TreeMap<>(anims));
        components = List.copyOf(components);
    }

    public static PlayerModel of(String id, MeshSource source) {
        return new PlayerModel(Located.of(id), source, Map.of(), List.of());
    }

    /** What a message calls it. */
    public String title() {
        return "the character '" + id.value() + "'";
    }

    /** With a component that a player gets as it is selected. */
    public PlayerModel with(Record component) {
        return new PlayerModel(
                id,
                source,
                anims,
                Stream.concat(components.stream(), Stream.of(component)).toList());
    }
}
