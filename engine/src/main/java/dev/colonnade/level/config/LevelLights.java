package dev.colonnade.level.config;

import dev.colonnade.asset.SourcePosition;
import dev.colonnade.gltf.ModelNode;
import dev.colonnade.render.Light;
import dev.colonnade.yaml.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Applies a level's {@code lights} to those of its scene. */
final class LevelLights {
    private final List<Light> lights = new ArrayList<>();

    LevelLights(List<ModelNode> nodes, Map<String, LightConfig> configs, BiConsumer<SourcePosition, String> warnings) {
        NamedNodes imported = new NamedNodes(nodes, ModelNode::lightName);
        imported.all().forEach(node -> lights.add(node.light().orElseThrow()));
        configs.forEach((name, config) -> {
            Consumer<String> warn = problem -> warnings.accept(config.source(), "'" + name + "' " + problem);
            LightConfig.Type type = config.type().orElse(null);
            if (imported.names().contains(name)) {
                imported.named(name)
                        .forEach(index -> lights.set(index, LightSetup.apply(config, lights.get(index), warn)));
            } else if (type != null) {
                lights.add(LightSetup.apply(config, LightSetup.defaults(type), warn));
            } else {
                warn.accept("is ignored: it has no 'type' to create, and the scene has no light of that name. "
                        + Spelling.advice(name, imported.names()));
            }
        });
    }

    /** The scene's lights with their overrides, then the created ones. */
    List<Light> all() {
        return List.copyOf(lights);
    }
}
