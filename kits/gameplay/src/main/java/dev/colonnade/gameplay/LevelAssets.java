package dev.colonnade.gameplay;

import dev.colonnade.asset.Asset;
import dev.colonnade.asset.AssetException;
import dev.colonnade.asset.cache.ModelPath;
import dev.colonnade.gameplay.entity.AnimatedProp;
import dev.colonnade.gameplay.entity.AudibleProp;
import dev.colonnade.gameplay.entity.Npc;
import dev.colonnade.gameplay.entity.PlayerCharacter;
import dev.colonnade.gameplay.entity.Prop;
import dev.colonnade.gameplay.entity.WalkingNpc;
import dev.colonnade.gameplay.internal.ConfigNames;
import dev.colonnade.gameplay.internal.check.Checker;
import dev.colonnade.level.config.EntityDefinition;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.level.config.Located;
import dev.colonnade.mesh.source.MeshConfig;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks what the levels' files need of the kit: their scenes, their models, and physics for a player. */
final class LevelAssets {
    private static final Set<String> PLACED = Stream.of(
                    Prop.class, AnimatedProp.class, AudibleProp.class, Npc.class, WalkingNpc.class)
            .map(Class::getSimpleName)
            .collect(Collectors.toUnmodifiableSet());

    private LevelAssets() {}

    static void check(Checker checker) {
        for (LevelConfig level : checker.levels()) {
            Asset file = level.file().orElse(null);
            Located scene = level.scene().orElse(null);
            if (file != null && scene != null) {
                missing(scene.value(), file).ifPresent(why -> checker.error("missingFile", scene.source(), why));
            }
            for (EntityDefinition definition : level.definitions()) {
                Located entity = definition.entity();
                if (level.physics().isEmpty() && entity.value().equals(PlayerCharacter.class.getSimpleName())) {
                    checker.warn(
                            "noPhysics", entity.source(), "a player cannot move unless its level has 'physics: true'");
                }
                if (entity.value().equals(AudibleProp.class.getSimpleName())) {
                    checkSounds(definition, checker);
                }
                if (file != null) {
                    ConfigNames.in(definition, "url")
                            .forEach(url -> checkUrl(url, PLACED.contains(entity.value()), file, checker));
                }
            }
        }
    }

    private static void checkSounds(EntityDefinition prop, Checker checker) {
        if (prop.config().value() instanceof Map<?, ?> config && config.get("sounds") instanceof Map<?, ?> sounds) {
            sounds.keySet().stream()
                    .flatMap(name -> ConfigNames.in(prop, "sounds", name.toString(), "spatial").stream())
                    .filter(spatial -> spatial.value().equalsIgnoreCase("false"))
                    .forEach(spatial -> checker.error(
                            "notSpatial",
                            spatial.source(),
                            "a prop's sounds always come from it. List this one under the level's 'sounds'."));
        }
    }

    /** To a game's own class, a {@code url} may mean anything. */
    private static void checkUrl(Located url, boolean isKits, Asset level, Checker checker) {
        ModelPath model = ModelPath.parse(url.value()).orElse(null);
        if (model != null) {
            missing(model.file(), level).ifPresent(why -> {
                String message = why + ". A model's 'url' starts at the asset root.";
                if (isKits) {
                    checker.error("missingFile", url.source(), message);
                } else {
                    checker.warn("missingFile", url.source(), message);
                }
            });
        } else if (isKits) {
            try {
                var _ = MeshConfig.of(url.value());
            } catch (IllegalArgumentException e) {
                checker.error("unknownName", url.source(), String.valueOf(e.getMessage()));
            }
        }
    }

    /** Why a path from the root names no file. */
    private static Optional<String> missing(String path, Asset level) {
        try {
            Asset found = level.resolve(path.startsWith("/") ? path : "/" + path);
            return found.exists() ? Optional.empty() : Optional.of("the file " + found.name() + " does not exist");
        } catch (AssetException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }
}
