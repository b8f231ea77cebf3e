package dev.colonnade.level.config;

import dev.colonnade.area.Area;
import dev.colonnade.asset.Asset;
import dev.colonnade.level.internal.read.Names;
import dev.colonnade.level.internal.read.Range;
import dev.colonnade.mesh.Color;
import dev.colonnade.yaml.YamlData;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Reads the kinds of value that several sections of a level file share. */
final class Values {
    private final Asset file;
    private final boolean mirrored;

    /** {@code mirrored} says that the file's coordinates are left-handed. */
    Values(Asset file, boolean mirrored) {
        this.file = file;
        this.mirrored = mirrored;
    }

    Asset file() {
        return file;
    }

    boolean mirrored() {
        return mirrored;
    }

    static <T> @Nullable T optional(YamlValue value, Function<YamlValue, T> reader) {
        return value.isPresent() ? reader.apply(value) : null;
    }

    /** A section whose keys the author chooses, in the order written. */
    static <T> Map<String, T> named(YamlValue section, Function<YamlValue, T> reader) {
        Map<String, T> read = new LinkedHashMap<>();
        section.entries().forEach(entry -> read.put(entry.key(), reader.apply(entry.value())));
        return read;
    }

    static List<String> names(YamlValue list) {
        return list.list().stream().map(Names::name).toList();
    }

    static Located located(YamlValue value) {
        return new Located(Names.name(value), value.position());
    }

    /** A free-form mapping, whose types are not known yet. */
    static YamlData data(YamlValue value) {
        var _ = value.entries();
        return value.isMap() ? value.keep() : YamlData.EMPTY;
    }

    static Color color(YamlValue value) {
        YamlMap rgb = value.map();
        return new Color((float) Range.UNIT.read(rgb.get("r")), (float) Range.UNIT.read(rgb.get("g")), (float)
                Range.UNIT.read(rgb.get("b")));
    }

    static Color color(YamlValue value, Color otherwise) {
        return value.isPresent() ? color(value) : otherwise;
    }

    /** A mapping with one key, which names the shape. */
    static Area area(YamlValue value) {
        YamlMap keys = value.map();
        List<Area> given = Stream.of(
                        optional(keys.get("box"), Values::box),
                        optional(keys.get("circle"), radius -> Area.circle(Range.NOT_NEGATIVE.read(radius, 0))),
                        optional(keys.get("sphere"), radius -> Area.sphere(Range.NOT_NEGATIVE.read(radius, 0))))
                .filter(Objects::nonNull)
                .toList();
        if (given.size() > 1) {
            value.error("must have only one of 'box', 'circle' and 'sphere'");
        }
        return given.isEmpty() ? Area.POINT : given.getFirst();
    }

    private static Area box(YamlValue value) {
        YamlMap sides = value.map();
        return Area.box(
                Range.NOT_NEGATIVE.read(sides.get("x"), 0),
                Range.NOT_NEGATIVE.read(sides.get("y"), 0),
                Range.NOT_NEGATIVE.read(sides.get("z"), 0));
    }

    /** Three numbers as they are written. */
    static Vector3d triple(YamlValue value) {
        YamlMap xyz = value.map();
        return new Vector3d(Range.ANY.read(xyz.get("x")), Range.ANY.read(xyz.get("y")), Range.ANY.read(xyz.get("z")));
    }

    /** A point or a direction, made right-handed. */
    Vector3d vector(YamlValue value) {
        Vector3d vector = triple(value);
        if (mirrored) {
            vector.x = 0 - vector.x;
        }
        return vector;
    }

    /** A path beside the level file or from the root, given as one from the root. */
    String path(YamlValue value) {
        return Names.path(file, value);
    }

    /** Like {@link #path}, but it may name a model's node. */
    String pathOrNode(YamlValue value) {
        return Names.pathOrNode(file, value);
    }
}
