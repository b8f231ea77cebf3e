package dev.colonnade.level.config;

import dev.colonnade.level.config.LightConfig.Setting;
import dev.colonnade.mesh.Color;
import dev.colonnade.render.Light;
import dev.colonnade.yaml.Spelling;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Applies one light entry to a light, and tells of the keys which that light has no use for. */
final class LightSetup {
    private static final Vector3fc DOWN = new Vector3f(0, -1, 0);

    private final LightConfig config;
    private final Consumer<String> warnings;
    private final Set<String> used = new HashSet<>();

    private LightSetup(LightConfig config, Consumer<String> warnings) {
        this.config = config;
        this.warnings = warnings;
    }

    static Light defaults(LightConfig.Type type) {
        Color white = Color.WHITE;
        float unlimited = Float.POSITIVE_INFINITY;
        return switch (type) {
            case HEMISPHERIC -> Light.hemispheric(DOWN, white, Color.BLACK, 1);
            case DIRECTIONAL -> Light.directional(DOWN, white, 1);
            case POINT -> Light.point(new Vector3f(), white, 1, unlimited);
            case SPOT -> Light.spot(new Vector3f(), DOWN, white, 1, unlimited, (float) (Math.PI / 3));
            case RECTAREA -> Light.rectArea(new Vector3f(), DOWN, white, 1, 1, 1);
        };
    }

    static Light apply(LightConfig config, Light base, Consumer<String> warnings) {
        LightSetup setup = new LightSetup(config, warnings);
        Light light = setup.configure(base);
        setup.warnOfUnusedKeys(typeOf(base));
        return light;
    }

    private Light configure(Light base) {
        return switch (base) {
            case Light.Hemispheric light ->
                Light.hemispheric(
                                direction(light.direction()),
                                diffuse(light.color()),
                                use("groundColor", config.groundColor(), light.groundColor()),
                                intensity(light.intensity()))
                        .withSpecular(specular(light.specular()));
            case Light.Directional light ->
                Light.directional(direction(light.direction()), diffuse(light.color()), intensity(light.intensity()))
                        .withSpecular(specular(light.specular()));
            case Light.Point light ->
                Light.point(
                                position(light.position()),
                                diffuse(light.color()),
                                intensity(light.intensity()),
                                number(Setting.RANGE, light.range()))
                        .withSpecular(specular(light.specular()));
            case Light.Spot light -> spot(light);
            case Light.RectArea light ->
                Light.rectArea(
                                position(light.position()),
                                direction(light.direction()),
                                diffuse(light.color()),
                                intensity(light.intensity()),
                                number(Setting.WIDTH, light.width()),
                                number(Setting.HEIGHT, light.height()))
                        .withSpecular(specular(light.specular()));
        };
    }

    private Light spot(Light.Spot light) {
        // Pi to four places is taken, but its nearest float is a little more than a light may have.
        float angle = Math.min(number(Setting.ANGLE, light.angle()), (float) Math.PI);
        if (Math.min(number(Setting.INNER_ANGLE, 0), (float) Math.PI) > angle) {
            warnings.accept("has an 'innerAngle' that is wider than its 'angle', " + angle + ", so its edge is hard");
        }
        return Light.spot(
                        position(light.position()),
                        direction(light.direction()),
                        diffuse(light.color()),
                        intensity(light.intensity()),
                        number(Setting.RANGE, light.range()),
                        angle)
                .withInnerAngle(Math.min(angle, number(Setting.INNER_ANGLE, light.innerAngle())))
                .withExponent(number(Setting.EXPONENT, light.exponent()))
                .withSpecular(specular(light.specular()));
    }

    private void warnOfUnusedKeys(LightConfig.Type type) {
        Map<String, Boolean> given = new TreeMap<>(Map.of(
                "type", config.type().orElse(type) != type,
                "position", config.position().isPresent(),
                "direction", config.direction().isPresent(),
                "groundColor", config.groundColor().isPresent()));
        config.settings().keySet().forEach(setting -> given.put(Spelling.of(setting), true));
        given.forEach((key, isGiven) -> {
            if (isGiven && !used.contains(key)) {
                warnings.accept("is a " + Spelling.of(type) + " light, so its '" + key + "' is ignored");
            }
        });
    }

    private static LightConfig.Type typeOf(Light light) {
        return switch (light) {
            case Light.Hemispheric _ -> LightConfig.Type.HEMISPHERIC;
            case Light.Directional _ -> LightConfig.Type.DIRECTIONAL;
            case Light.Point _ -> LightConfig.Type.POINT;
            case Light.Spot _ -> LightConfig.Type.SPOT;
            case Light.RectArea _ -> LightConfig.Type.RECTAREA;
        };
    }

    private Vector3fc position(Vector3fc otherwise) {
        return use("position", config.position(), otherwise);
    }

    private Vector3fc direction(Vector3fc otherwise) {
        return use("direction", config.direction(), otherwise);
    }

    private Color diffuse(Color otherwise) {
        return config.diffuse().orElse(otherwise);
    }

    private Color specular(Color otherwise) {
        return config.specular().orElse(otherwise);
    }

    private float intensity(float otherwise) {
        return config.intensity().orElse(otherwise);
    }

    private float number(Setting setting, float otherwise) {
        return use(Spelling.of(setting), Optional.ofNullable(config.settings().get(setting)), otherwise);
    }

    private <T> T use(String key, Optional<T> given, T otherwise) {
        used.add(key);
        return given.orElse(otherwise);
    }
}
