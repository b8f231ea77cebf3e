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
 * @param snapToTerrain where the level asks for its height to be measured from the {@linkplain LevelPart#heightAt terrain}, or null
 */
public record Place(
        @Nullable Located node,
        Vector3dc position,
        @Nullable SourcePosition snapToTerrain) {
    public Place {
        position = new Vector3d(position);
    }

    public static Place at(double x, double y, double z) {
        return new Place(null, new Vector3d(x, y, z), null);
    }

    public static Place onTerrain(double x, double z) {
        return new Place(null, new Vector3d(x, 0, z), SourcePosition.CODE);
    }

    public static Place ofNode(String name) {
        return new Place(new Located(name, SourcePosition.CODE), new Vector3d(), null);
    }

    static Place read(YamlMap keys, Values values) {
        YamlValue position = keys.get("position");
        YamlValue snap = keys.get("snapToTerrain");
        return new Place(
                Values.optional(keys.get("node"), Values::located),
                position.isPresent() ? values.vector(position) : new Vector3d(),
                snap.flag(false) ? snap.position() : null);
    }
}
