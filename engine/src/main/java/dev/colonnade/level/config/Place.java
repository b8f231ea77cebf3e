package dev.colonnade.level.config;

import dev.colonnade.asset.SourcePosition;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * Where in a level something is.
 *
 * @param node the name of a node of the scene file, or null
 * @param position from that node, along its axes and in metres; or else in the world
 */
public record Place(@Nullable Located node, Vector3dc position) {
    public Place {
        position = new Vector3d(position);
    }

    public static Place at(double x, double y, double z) {
        return new Place(null, new Vector3d(x, y, z));
    }

    public static Place ofNode(String name) {
        return new Place(new Located(name, SourcePosition.CODE), new Vector3d());
    }

    static Place read(YamlMap keys, Values values) {
        YamlValue position = keys.get("position");
        return new Place(
                Values.optional(keys.get("node"), Values::located),
                position.isPresent() ? values.vector(position) : new Vector3d());
    }
}
