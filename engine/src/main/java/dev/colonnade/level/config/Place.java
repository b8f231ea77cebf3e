package dev.colonnade.level.config;

import dev.colonnade.asset.SourcePosition;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Where in a level something is. */
public final class Place {
    private final @Nullable Located node;
    private final Vector3dc position;
    private final @Nullable SourcePosition snapToTerrain;

    private Place(@Nullable Located node, Vector3dc position, @Nullable SourcePosition snapToTerrain) {
        this.node = node;
        this.position = new Vector3d(position);
        this.snapToTerrain = snapToTerrain;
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

    /** This place with another {@linkplain #position position}, such as above its node or the terrain. */
    public Place withPosition(double x, double y, double z) {
        return new Place(node, new Vector3d(x, y, z), snapToTerrain);
    }

    /** The name of a node of the scene file. */
    public Optional<Located> node() {
        return Optional.ofNullable(node);
    }

    /** From the node, along its axes and in metres; or else in the world. */
    public Vector3dc position() {
        return position;
    }

    /** Where the level asks for its height to be measured from the {@linkplain LevelPart#heightAt terrain}, if it does. */
    public Optional<SourcePosition> snapToTerrain() {
        return Optional.ofNullable(snapToTerrain);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Place that
                && Objects.equals(node, that.node)
                && position.equals(that.position)
                && Objects.equals(snapToTerrain, that.snapToTerrain);
    }

    @Override
    public int hashCode() {
        return Objects.hash(node, position, snapToTerrain);
    }

    @Override
    public String toString() {
        return "Place" + Arrays.asList(node, position, snapToTerrain);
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
