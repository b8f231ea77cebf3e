package dev.colonnade.gameplay.flow.internal;

import dev.colonnade.asset.Asset;
import dev.colonnade.asset.AssetException;
import dev.colonnade.gameplay.internal.check.Checker;
import dev.colonnade.gltf.Model;
import dev.colonnade.gltf.ModelNode;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.level.config.Located;
import dev.colonnade.yaml.Spelling;
import java.util.LinkedHashSet;
import java.util.Set;

/** Checks that a slot's {@code arriveAt} is a place in its level. */
final class ArrivalCheck {
    private ArrivalCheck() {}

    /** The level's scene is loaded only for a name that the level's file does not have. A level's own class may know any place. */
    static void check(Located place, LevelConfig level, Checker checker) {
        Set<String> known = new LinkedHashSet<>(level.objects().keySet());
        known.addAll(level.spawns().keySet());
        if (known.contains(place.value()) || level.levelClass().isPresent()) {
            return;
        }
        Located scene = level.scene().orElse(null);
        Asset file = level.file().orElse(null);
        if (scene != null) {
            if (file == null) {
                return;
            }
            try {
                for (ModelNode node :
                        Model.load(file.resolve("/" + scene.value())).nodes()) {
                    known.add(node.name());
                    node.extras().get("spawn").map(Object::toString).ifPresent(known::add);
                }
            } catch (AssetException e) {
                checker.error("badScene", scene.source(), String.valueOf(e.getMessage()));
                return;
            }
        }
        if (!known.contains(place.value())) {
            checker.error(
                    "unknownName",
                    place.source(),
                    "the level '%s' has no spawn point, object or node '%s'. %s"
                            .formatted(level.name(), place.value(), Spelling.advice(place.value(), known)));
        }
    }
}
