package dev.colonnade.gameplay.internal.read;

import dev.colonnade.asset.Asset;
import dev.colonnade.asset.AssetException;
import dev.colonnade.level.config.Located;
import dev.colonnade.scene.Vector3;
import dev.colonnade.yaml.YamlEntry;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.DoublePredicate;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads the kinds of value that several sections share. */
final class Values {
    private Values() {}

    static <T> @Nullable T optional(YamlValue value, Function<YamlValue, T> reader) {
        return value.isPresent() ? reader.apply(value) : null;
    }

    static <T> List<T> list(YamlValue list, Function<YamlValue, T> reader) {
        return list.list().stream().map(reader).toList();
    }

    /** A mapping whose keys name what they hold, in the order written. */
    static <T> List<T> named(YamlValue section, BiFunction<Located, YamlValue, T> reader) {
        return section.entries().stream()
                .map(entry -> reader.apply(name(entry), entry.value()))
                .toList();
    }

    static <E extends Enum<E>> E choice(YamlValue value, E otherwise) {
        return value.isPresent() ? value.choice(otherwise.getDeclaringClass()) : otherwise;
    }

    static float positive(YamlValue value, float otherwise) {
        return require(value, otherwise, number -> number > 0, "must be above zero");
    }

    static float notNegative(YamlValue value, float otherwise) {
        return require(value, otherwise, number -> number >= 0, "must not be negative");
    }

    static float between(YamlValue value, float min, float max, float otherwise) {
        return require(
                value, otherwise, number -> number >= min && number <= max, "must be from " + min + " to " + max);
    }

    /** {@code { x, y, z }}, each 0 if it is left out. */
    static Vector3 vector(YamlValue value) {
        YamlMap xyz = value.map();
        return new Vector3(
                xyz.get("x").number(0), xyz.get("y").number(0), xyz.get("z").number(0));
    }

    /** The path of a file that must exist, beside the game's file or from the root, given as one from the root. */
    static String path(YamlValue value, Asset file) {
        return path(Located.read(value).value(), value, file);
    }

    /** The same for a path that is the key of a value. */
    static String path(String path, YamlValue value, Asset file) {
        try {
            Asset found = file.resolve(path);
            if (!found.exists()) {
                value.error("names the file " + found.name() + ", which does not exist");
            }
            return found.path();
        } catch (AssetException e) {
            value.error("is refused: " + e.getMessage());
            return file.path();
        }
    }

    private static Located name(YamlEntry entry) {
        if (entry.key().isBlank()) {
            entry.value().error("has a blank name");
            return new Located("?", entry.position());
        }
        return new Located(entry.key(), entry.position());
    }

    private static float require(YamlValue value, float otherwise, DoublePredicate valid, String rule) {
        float number = value.number(otherwise);
        if (!value.isPresent() || valid.test(number)) {
            return number;
        }
        value.error(rule + ", not " + number);
        return otherwise;
    }
}
