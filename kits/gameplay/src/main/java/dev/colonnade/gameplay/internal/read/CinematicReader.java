package dev.colonnade.gameplay.internal.read;

import dev.colonnade.gameplay.cinematic.internal.config.CinematicConfig;
import dev.colonnade.gameplay.cinematic.internal.config.Shot;
import dev.colonnade.gameplay.cinematic.internal.config.ShotPoint;
import dev.colonnade.gameplay.cinematic.internal.config.ShotSequence;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.input.Key;
import dev.colonnade.input.Source;
import dev.colonnade.level.config.Located;
import dev.colonnade.scene.Vector3;
import dev.colonnade.yaml.Spelling;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The key {@code cinematics}. */
final class CinematicReader {
    private CinematicReader() {}

    static CinematicConfig read(YamlValue section) {
        YamlMap keys = section.map();
        YamlMap options = keys.get("options").map();
        YamlMap skip = options.get("skip").map();
        CinematicConfig defaults = CinematicConfig.EMPTY;
        return new CinematicConfig(
                Values.named(keys.get("shots"), CinematicReader::shot),
                Values.named(keys.get("sequences"), CinematicReader::sequence),
                skip.get("keys").isPresent() ? skipKeys(skip.get("keys")) : defaults.skipWith(),
                Values.notNegative(skip.get("after"), defaults.skipAfter()),
                options.get("letterbox").flag(defaults.letterbox()));
    }

    /** Those who have no keyboard can skip whatever a key can. */
    private static List<Source> skipKeys(YamlValue codes) {
        List<Source> keys = Values.list(codes, CinematicReader::key);
        Stream<Source> buttons = CinematicConfig.EMPTY.skipWith().stream().filter(source -> !(source instanceof Key));
        return keys.isEmpty() ? keys : Stream.concat(keys.stream(), buttons).toList();
    }

    private static Source key(YamlValue value) {
        String code = value.text();
        return Key.ofCode(code).orElseGet(() -> {
            value.error("has no key '" + code + "'. "
                    + Spelling.advice(
                            code, Stream.of(Key.values()).map(Key::code).toList()));
            return Key.ESCAPE;
        });
    }

    private static Shot shot(Located id, YamlValue value) {
        YamlMap keys = value.map();
        List<ShotPoint> path = new ArrayList<>(List.of(spot(keys.get("from"))));
        path.addAll(Values.list(keys.get("via"), CinematicReader::spot));
        Optional.ofNullable(Values.optional(keys.get("to"), CinematicReader::spot))
                .ifPresent(path::add);
        List<ShotPoint> look = new ArrayList<>(List.of(spot(keys.get("lookAt"))));
        Optional.ofNullable(Values.optional(keys.get("lookTo"), CinematicReader::spot))
                .ifPresent(look::add);
        float fov = Values.between(keys.get("fov"), Shot.MIN_FOV, Shot.MAX_FOV, Shot.DEFAULT_FOV);
        return new Shot(
                id,
                Values.between(keys.get("length"), 0.01f, 3600, 3),
                path,
                look,
                fov,
                Values.between(keys.get("fovTo"), Shot.MIN_FOV, Shot.MAX_FOV, fov),
                Values.between(keys.get("orbit"), -1000, 1000, 0),
                Values.choice(keys.get("ease"), Shot.Ease.SMOOTH));
    }

    private static ShotPoint spot(YamlValue value) {
        if (!value.isPresent()) {
            value.error("is required and must be a point { x, y, z } or an object's ID");
            return ShotPoint.at(0, 0, 0);
        }
        return value.isMap()
                ? new ShotPoint(Values.optional(value.map().get("object"), Located::read), Values.vector(value))
                : new ShotPoint(Located.read(value), Vector3.ZERO);
    }

    private static ShotSequence sequence(Located id, YamlValue value) {
        if (!value.isMap()) {
            return new ShotSequence(id, Values.list(value, CinematicReader::cut), 0, Script.NONE);
        }
        YamlMap keys = value.map();
        return new ShotSequence(
                id,
                Values.list(keys.get("shots"), CinematicReader::cut),
                Values.notNegative(keys.get("blendOut"), 0),
                ScriptReader.script(keys.get("onEnd")));
    }

    private static ShotSequence.Cut cut(YamlValue value) {
        if (!value.isMap()) {
            return new ShotSequence.Cut(Located.read(value), 0, Script.NONE);
        }
        YamlMap keys = value.map();
        return new ShotSequence.Cut(
                Located.read(keys.get("shot")),
                Values.notNegative(keys.get("blend"), 0),
                ScriptReader.script(keys.get("onStart")));
    }
}
