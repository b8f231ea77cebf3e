package dev.colonnade.gameplay.internal.read;

import dev.colonnade.animation.model.AnimatedModel;
import dev.colonnade.asset.Asset;
import dev.colonnade.asset.AssetException;
import dev.colonnade.gameplay.character.Appearance;
import dev.colonnade.gameplay.internal.ConfigNames;
import dev.colonnade.gameplay.player.CameraMode;
import dev.colonnade.gameplay.player.PlayerProfile;
import dev.colonnade.gameplay.player.internal.ControlBindings;
import dev.colonnade.gameplay.player.internal.config.Emote;
import dev.colonnade.gameplay.player.internal.config.MovementConfig;
import dev.colonnade.gameplay.player.internal.config.PlayerAnimationConfig;
import dev.colonnade.gameplay.player.internal.config.PlayerCameraConfig;
import dev.colonnade.gameplay.player.internal.config.PlayerConfig;
import dev.colonnade.gameplay.player.internal.config.PlayerModel;
import dev.colonnade.input.InputRouter;
import dev.colonnade.level.config.Located;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.simulation.EventBus;
import dev.colonnade.yaml.Yaml;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The keys {@code player} and {@code inputBindings}. */
final class PlayerReader {
    private PlayerReader() {}

    static PlayerConfig read(YamlMap game, Asset file) {
        YamlMap keys = game.get("player").map();
        YamlValue birthDay = keys.get("birthDay");
        return new PlayerConfig(
                characters(keys, file),
                new PlayerAnimationConfig(
                        anims(keys.get("anims")),
                        Values.named(
                                keys.get("emotes"),
                                (name, clip) ->
                                        new Emote(name, Located.read(clip).value())),
                        Values.positive(keys.get("walkClipSpeed"), 0),
                        Values.positive(keys.get("runClipSpeed"), 0)),
                pace(keys.get("movement").map()),
                camera(keys.get("camera").map()),
                keys.get("killHeight").number(PlayerConfig.DEFAULTS.killHeight()),
                birthDay.isPresent()
                        ? Math.clamp(birthDay.whole(1, PlayerProfile.LAST_DAY), 1, PlayerProfile.LAST_DAY)
                        : 1,
                Values.optional(game.get("inputBindings"), path -> bindings(path, file)));
    }

    /** It is tried on a router of its own, which takes any reader that the file names for one that the game will add. */
    private static String bindings(YamlValue value, Asset game) {
        String path = Values.path(value, game);
        Asset file = game.resolve("/" + path);
        if (file.exists() && !path.equals(game.path())) {
            try {
                InputRouter input = new InputRouter(new EventBus());
                Yaml.read(file, root -> ConfigNames.at(root, List.of("bindings", "input", "reader"))).stream()
                        .map(Located::value)
                        .distinct()
                        .forEach(reader -> input.addReader(reader, _ -> 0));
                ControlBindings.install(input, file);
            } catch (AssetException e) {
                value.error("names bindings that cannot be read:\n" + e.getMessage());
            }
        }
        return path;
    }

    private static List<PlayerModel> characters(YamlMap keys, Asset file) {
        YamlValue only = keys.get("model");
        List<PlayerModel> named = Values.named(keys.get("characters"), (id, value) -> model(id, value, file));
        if (only.isPresent() && !named.isEmpty()) {
            only.error("cannot stand beside 'characters'. Make it the first of them.");
        }
        return only.isPresent() ? List.of(model(new Located("default", only.position()), only, file)) : dressed(named);
    }

    /** Where any has an appearance the others have the neutral one, so that none keeps that of the one before. */
    private static List<PlayerModel> dressed(List<PlayerModel> all) {
        boolean any = all.stream().anyMatch(model -> !model.components().isEmpty());
        return all.stream()
                .map(model -> any && model.components().isEmpty()
                        ? new PlayerModel(model.id(), model.source(), model.anims(), Appearance.NEUTRAL.components())
                        : model)
                .toList();
    }

    private static PlayerModel model(Located id, YamlValue value, Asset file) {
        if (!value.isMap()) {
            return new PlayerModel(
                    id, AnimatedModel.of(Values.path(value, file)).turnedAround(), Map.of(), List.of());
        }
        YamlMap keys = value.map();
        MeshConfig mesh = MeshConfig.of(Values.path(keys.get("url"), file));
        List<String> without = Values.list(keys.get("without"), YamlValue::text);
        AnimatedModel model = AnimatedModel.of(without.isEmpty() ? mesh : mesh.without(without.toArray(String[]::new)));
        if (keys.get("turnedAround").flag(true)) {
            model = model.turnedAround();
        }
        if (keys.get("scale").isPresent()) {
            model = model.scaled(Values.positive(keys.get("scale"), 1));
        }
        for (YamlValue path : keys.get("clipsFrom").list()) {
            model = model.withClipsFrom(Values.path(path, file));
        }
        YamlValue appearance = keys.get("appearance");
        return new PlayerModel(
                id,
                model,
                anims(keys.get("anims")),
                appearance.isPresent() ? CharacterReader.appearance(appearance).components() : List.of());
    }

    private static Map<String, Located> anims(YamlValue section) {
        Map<String, Located> clips = new HashMap<>();
        section.entries().forEach(role -> clips.put(role.key(), Located.read(role.value())));
        return clips;
    }

    private static MovementConfig pace(YamlMap keys) {
        MovementConfig usual = MovementConfig.DEFAULTS;
        return new MovementConfig(
                Values.between(keys.get("walkSpeed"), 0, MovementConfig.MAX_SPEED, usual.walkSpeed()),
                Values.between(keys.get("runSpeed"), 0, MovementConfig.MAX_SPEED, usual.runSpeed()),
                Values.between(keys.get("crouchSpeed"), 0, MovementConfig.MAX_SPEED, usual.crouchSpeed()),
                Values.between(keys.get("swimSpeed"), 0, MovementConfig.MAX_SPEED, usual.swimSpeed()),
                Values.positive(keys.get("acceleration"), usual.acceleration()),
                Values.between(keys.get("airControl"), 0, 1, usual.airControl()),
                Values.between(keys.get("jumpHeight"), 0, 100, usual.jumpHeight()),
                Values.notNegative(keys.get("coyoteTime"), usual.coyoteTime()),
                Values.notNegative(keys.get("jumpBuffer"), usual.jumpBuffer()),
                Values.notNegative(keys.get("runStamina"), usual.runStamina()),
                Values.between(keys.get("crouchHeight"), 0.1f, 1, usual.crouchHeight()));
    }

    private static PlayerCameraConfig camera(YamlMap keys) {
        PlayerCameraConfig usual = PlayerCameraConfig.DEFAULTS;
        YamlMap shoulder = keys.get("shoulder").map();
        float most = PlayerCameraConfig.MAX_SHOULDER;
        YamlValue listed = keys.get("modes");
        List<CameraMode> modes = Values.list(listed, mode -> mode.choice(CameraMode.class)).stream()
                .distinct()
                .toList();
        if (listed.isList() && modes.isEmpty()) {
            listed.error("needs a mode. Write [none] for the level's own camera.");
        }
        return new PlayerCameraConfig(
                modes.isEmpty() ? usual.modes() : modes,
                Values.between(keys.get("fov"), 0.1f, 3, usual.fov()),
                Values.positive(keys.get("turnSpeed"), usual.turnSpeed()),
                Values.between(keys.get("distance"), 0.1f, 1000, usual.distance()),
                Values.between(shoulder.get("x"), -most, most, usual.shoulderX()),
                Values.between(shoulder.get("y"), -most, most, usual.shoulderY()),
                Values.between(keys.get("topDownDistance"), 0.1f, 1000, usual.topDownDistance()),
                Values.between(keys.get("topDownPitch"), 0, PlayerCameraConfig.STRAIGHT_DOWN, usual.topDownPitch()));
    }
}
