package dev.colonnade.level.config;

import static java.util.Objects.requireNonNullElse;

import dev.colonnade.asset.SourcePosition;
import dev.colonnade.gltf.ModelNode;
import dev.colonnade.mesh.Color;
import dev.colonnade.render.Light;
import dev.colonnade.yaml.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Applies a level's {@code lights} to those of its scene. */
final class LevelLights {
    private static final Vector3fc DOWN = new Vector3f(0, -1, 0);

    private final NamedNodes imported;
    private final BiConsumer<SourcePosition, String> warnings;
    private final Map<Integer, Light> overridden = new HashMap<>();
    private final List<Light> created = new ArrayList<>();

    LevelLights(List<ModelNode> nodes, Map<String, LightConfig> configs, BiConsumer<SourcePosition, String> warnings) {
        this.warnings = warnings;
        imported = new NamedNodes(nodes, ModelNode::lightName);
        configs.forEach((name, config) -> {
            if (imported.names().contains(name)) {
                imported.named(name).forEach(index -> override(index, name, config));
            } else {
                create(name, config);
            }
        });
    }

    /** The scene's lights with their overrides, then the created ones. */
    List<Light> all() {
        Stream<Light> fromScene = IntStream.range(0, imported.all().size())
                .mapToObj(this::current)
                .flatMap(Optional::stream);
        return Stream.concat(fromScene, created.stream()).toList();
    }

    private Optional<Light> current(int index) {
        return Optional.ofNullable(
                overridden.getOrDefault(index, imported.all().get(index).light()));
    }

    private void override(int index, String name, LightConfig config) {
        current(index)
                .ifPresentOrElse(
                        light -> overridden.put(index, configure(light, name, config)),
                        () -> warn(name, config, "overrides a spot light, which is not supported, and is ignored"));
    }

    private void create(String name, LightConfig config) {
        LightConfig.Type type = config.type();
        if (type == null) {
            warn(
                    name,
                    config,
                    "is ignored: it has no 'type' to create, and the scene has no light of that name. "
                            + Spelling.advice(name, imported.names()));
            return;
        }
        Light light = switch (type) {
            case HEMISPHERIC -> new Light.Hemispheric(DOWN, Color.WHITE, Color.BLACK, Color.WHITE, 1);
            case DIRECTIONAL -> new Light.Directional(DOWN, Color.WHITE, Color.WHITE, 1);
            case POINT -> new Light.Point(new Vector3f(), Color.WHITE, Color.WHITE, 1, Float.POSITIVE_INFINITY);
            case SPOT, RECTAREA -> null;
        };
        if (light == null) {
            warn(name, config, "is a " + Spelling.of(type) + " light, which is not supported and is ignored");
        } else {
            created.add(configure(light, name, config));
        }
    }

    private Light configure(Light base, String name, LightConfig config) {
        return switch (base) {
            case Light.Spot _, Light.RectArea _ -> base;
            case Light.Hemispheric light -> {
                warnOfUnusedKeys(name, config, LightConfig.Type.HEMISPHERIC);
                yield new Light.Hemispheric(
                        requireNonNullElse(config.direction(), light.direction()),
                        requireNonNullElse(config.diffuse(), light.color()),
                        requireNonNullElse(config.groundColor(), light.groundColor()),
                        requireNonNullElse(config.specular(), light.specular()),
                        requireNonNullElse(config.intensity(), light.intensity()));
            }
            case Light.Directional light -> {
                warnOfUnusedKeys(name, config, LightConfig.Type.DIRECTIONAL);
                yield new Light.Directional(
                        requireNonNullElse(config.direction(), light.direction()),
                        requireNonNullElse(config.diffuse(), light.color()),
                        requireNonNullElse(config.specular(), light.specular()),
                        requireNonNullElse(config.intensity(), light.intensity()));
            }
            case Light.Point light -> {
                warnOfUnusedKeys(name, config, LightConfig.Type.POINT);
                yield new Light.Point(
                        requireNonNullElse(config.position(), light.position()),
                        requireNonNullElse(config.diffuse(), light.color()),
                        requireNonNullElse(config.specular(), light.specular()),
                        requireNonNullElse(config.intensity(), light.intensity()),
                        light.range());
            }
        };
    }

    private void warnOfUnusedKeys(String name, LightConfig config, LightConfig.Type type) {
        Consumer<String> ignored =
                keys -> warn(name, config, "is a " + Spelling.of(type) + " light, so its " + keys + " ignored");
        if (config.type() != null && config.type() != type) {
            ignored.accept("'type' is");
        }
        if (config.position() != null && type != LightConfig.Type.POINT) {
            ignored.accept("'position' is");
        }
        if (config.direction() != null && type == LightConfig.Type.POINT) {
            ignored.accept("'direction' is");
        }
        if (config.groundColor() != null && type != LightConfig.Type.HEMISPHERIC) {
            ignored.accept("'groundColor' is");
        }
        if (config.cone() != null) {
            ignored.accept("'angle' and 'exponent' are");
        }
        if (config.rectangle() != null) {
            ignored.accept("'width' and 'height' are");
        }
    }

    private void warn(String name, LightConfig config, String problem) {
        warnings.accept(config.source(), "'" + name + "' " + problem);
    }
}
