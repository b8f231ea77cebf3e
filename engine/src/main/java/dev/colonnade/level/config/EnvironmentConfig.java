package dev.colonnade.level.config;

import dev.colonnade.asset.SourcePosition;
import dev.colonnade.level.internal.read.Range;
import dev.colonnade.render.Environment;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A level's sky, and the image that lights it.
 *
 * @param ibl the path of the image that surfaces reflect, or null
 * @param iblResolution the pixels along a side of that image's cube
 * @param strength multiplies its light
 * @param skybox the path of the visible background, or null
 * @param skyboxSize the sky's diameter in metres
 * @param rotation turns both about the vertical, in radians
 */
public record EnvironmentConfig(
        @Nullable Located ibl,
        int iblResolution,
        float strength,
        @Nullable Located skybox,
        float skyboxSize,
        float rotation) {
    private static final Range RESOLUTION = Range.between(1, Environment.MAX_RESOLUTION);

    public static final EnvironmentConfig DEFAULTS = new EnvironmentConfig(null, 256, 1, null, 1000, 0);

    private static final List<String> LIGHTS = List.of(".hdr", ".env");
    private static final List<String> SKIES = List.of(".hdr", ".env", ".jpg", ".jpeg", ".png");

    public EnvironmentConfig {
        RESOLUTION.check("iblResolution", iblResolution);
        Range.NOT_NEGATIVE.check("strength", strength);
        Range.POSITIVE.check("skyboxSize", skyboxSize);
        Range.ANY.check("rotation", rotation);
    }

    public EnvironmentConfig withIbl(String path) {
        return new EnvironmentConfig(
                new Located(path, SourcePosition.CODE), iblResolution, strength, skybox, skyboxSize, rotation);
    }

    public EnvironmentConfig withSkybox(String path) {
        return new EnvironmentConfig(
                ibl, iblResolution, strength, new Located(path, SourcePosition.CODE), skyboxSize, rotation);
    }

    /** The image that lights the level: the {@code ibl}, or else a {@code skybox} that is an .hdr or an .env file. */
    public Optional<Located> light() {
        return Optional.ofNullable(ibl)
                .or(() -> Optional.ofNullable(skybox).filter(sky -> endsInAny(sky.value(), LIGHTS)));
    }

    static EnvironmentConfig read(YamlMap keys, Values values) {
        float rotation = keys.get("rotation").number(0);
        return new EnvironmentConfig(
                Values.optional(keys.get("ibl"), path -> image(path, values, LIGHTS)),
                RESOLUTION.readWhole(keys.get("iblResolution"), DEFAULTS.iblResolution),
                Range.NOT_NEGATIVE.read(keys.get("strength"), DEFAULTS.strength),
                Values.optional(keys.get("skybox"), path -> image(path, values, SKIES)),
                Range.POSITIVE.read(keys.get("skyboxSize"), DEFAULTS.skyboxSize),
                values.mirrored() ? 0 - rotation : rotation);
    }

    private static Located image(YamlValue value, Values values, List<String> extensions) {
        String path = values.path(value);
        if (!endsInAny(path, extensions)) {
            value.error("must be a file that ends in one of: " + String.join(" ", extensions));
        }
        return new Located(path, value.position());
    }

    private static boolean endsInAny(String path, List<String> extensions) {
        return extensions.stream().anyMatch(path.toLowerCase(Locale.ROOT)::endsWith);
    }
}
