package dev.colonnade.level;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.colonnade.asset.SourcePosition;
import dev.colonnade.gltf.ModelNode;
import dev.colonnade.mesh.Color;
import dev.colonnade.render.Light;
import dev.colonnade.yaml.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Applies a level's {@code lights} to those of its scene. */
final class LevelLights {
    private static final Vector3fc DOWN = new Vector3f(0, -1, 0);

    private final List<ModelNode> imported;
    private final BiConsumer<SourcePosition, String> warnings;
    private final Map<String, List<Integer>> byName = new LinkedHashMap<>();

    LevelLights(List<ModelNode> nodes, BiConsumer<SourcePosition, String> warnings) {
        this.warnings = warnings;
        imported = nodes.stream().filter(node -> node.lightName() != null).toList();
        // Blender shows a node's name most prominently, so it wins over the name of a light's data.
        indexBy(ModelNode::name).forEach(byName::put);
        indexBy(node -> requireNonNull(node.lightName())).forEach(byName::putIfAbsent);
        byName.remove("");
    }

    private Map<String, List<Integer>> indexBy(Function<ModelNode, String> name) {
        return IntStream.range(0, imported.size())
                .boxed()
                .collect(Collectors.groupingBy(
                        i -> name.apply(imported.get(i)), LinkedHashMap::new, Collectors.toList()));
    }

    /** The scene's lights with their overrides, then the created ones. */
    List<Light> apply(List<LightConfig> configs) {
        Map<Integer, Light> overridden = new HashMap<>();
        List<Light> created = new ArrayList<>();
        for (LightConfig config : configs) {
            List<Integer> matches = byName.getOrDefault(config.name(), List.of());
            for (int match : matches) {
                Light light = overridden.getOrDefault(match, imported.get(match).light());
                if (light == null) {
                    warn(config, "overrides a spot light, which is not supported, and is ignored");
                } else {
                    overridden.put(match, configure(light, config));
                }
            }
            if (matches.isEmpty() && config.type() != null) {
                created.add(configure(defaults(config.type()), config));
            } else if (matches.isEmpty()) {
                warn(
                        config,
                        "is ignored: it has no 'type' to create, and the scene has no light of that name. "
                                + Spelling.advice(config.name(), byName.keySet()));
            }
        }
        Stream<Light> fromScene = IntStream.range(0, imported.size())
                .mapToObj(i -> overridden.getOrDefault(i, imported.get(i).light()))
                .filter(Objects::nonNull);
        return Stream.concat(fromScene, created.stream()).toList();
    }

    private static Light defaults(LightConfig.Type type) {
        return switch (type) {
            case HEMISPHERIC -> new Light.Hemispheric(DOWN, Color.WHITE, Color.BLACK, Color.WHITE, 1);
            case DIRECTIONAL -> new Light.Directional(DOWN, Color.WHITE, Color.WHITE, 1);
            case POINT -> new Light.Point(new Vector3f(), Color.WHITE, Color.WHITE, 1, Float.POSITIVE_INFINITY);
        };
    }

    private Light configure(Light base, LightConfig config) {
        return switch (base) {
            case Light.Hemispheric light -> {
                warnOfUnusedKeys(config, LightConfig.Type.HEMISPHERIC);
                yield new Light.Hemispheric(
                        requireNonNullElse(config.direction(), light.direction()),
                        requireNonNullElse(config.diffuse(), light.color()),
                        requireNonNullElse(config.groundColor(), light.groundColor()),
                        requireNonNullElse(config.specular(), light.specular()),
                        requireNonNullElse(config.intensity(), light.intensity()));
            }
            case Light.Directional light -> {
                warnOfUnusedKeys(config, LightConfig.Type.DIRECTIONAL);
                yield new Light.Directional(
                        requireNonNullElse(config.direction(), light.direction()),
                        requireNonNullElse(config.diffuse(), light.color()),
                        requireNonNullElse(config.specular(), light.specular()),
                        requireNonNullElse(config.intensity(), light.intensity()));
            }
            case Light.Point light -> {
                warnOfUnusedKeys(config, LightConfig.Type.POINT);
                yield new Light.Point(
                        requireNonNullElse(config.position(), light.position()),
                        requireNonNullElse(config.diffuse(), light.color()),
                        requireNonNullElse(config.specular(), light.specular()),
                        requireNonNullElse(config.intensity(), light.intensity()),
                        light.range());
            }
        };
    }

    private void warnOfUnusedKeys(LightConfig config, LightConfig.Type type) {
        String ignored = "is a " + type.name().toLowerCase(Locale.ROOT) + " light, so its '%s' is ignored";
        if (config.type() != null && config.type() != type) {
            warn(config, "of the scene " + ignored.formatted("type"));
        }
        if (config.position() != null && type != LightConfig.Type.POINT) {
            warn(config, ignored.formatted("position"));
        }
        if (config.direction() != null && type == LightConfig.Type.POINT) {
            warn(config, ignored.formatted("direction"));
        }
        if (config.groundColor() != null && type != LightConfig.Type.HEMISPHERIC) {
            warn(config, ignored.formatted("groundColor"));
        }
    }

    private void warn(LightConfig config, String problem) {
        warnings.accept(config.source(), "'" + config.name() + "' " + problem);
    }
}
