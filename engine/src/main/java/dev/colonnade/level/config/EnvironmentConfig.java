package dev.colonnade.level.config;

import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A level's sky, and the image that lights it.
 *
 * @param ibl the path of the image that surfaces reflect, or null
 * @param iblResolution the pixels along a side of that image's cube
 * @param skybox the path of the visible background, or null
 * @param skyboxSize the sky's diameter in metres
 * @param rotation turns both about the vertical, in radians
 */
public record EnvironmentConfig(
        @Nullable String ibl, int iblResolution, @Nullable String skybox, float skyboxSize, float rotation) {
    public static final EnvironmentConfig DEFAULTS = new EnvironmentConfig(null, 256, null, 1000, 0);

    private static final int MAX_RESOLUTION = 8192;

    public EnvironmentConfig {
        Range.between(1, MAX_RESOLUTION).check("iblResolution", iblResolution);
        Range.POSITIVE.check("skyboxSize", skyboxSize);
        Range.ANY.check("rotation", rotation);
    }

    static EnvironmentConfig read(YamlMap keys, Values values) {
        float rotation = keys.get("rotation").number(0);
        return new EnvironmentConfig(
                Values.optional(keys.get("ibl"), path -> image(path, values, ".hdr", ".env")),
                Range.between(1, MAX_RESOLUTION).readWhole(keys.get("iblResolution"), DEFAULTS.iblResolution),
                Values.optional(
                        keys.get("skybox"), path -> image(path, values, ".hdr", ".env", ".jpg", ".jpeg", ".png")),
                Range.POSITIVE.read(keys.get("skyboxSize"), DEFAULTS.skyboxSize),
                values.mirrored() ? 0 - rotation : rotation);
    }

    private static String image(YamlValue value, Values values, String... extensions) {
        String path = values.path(value);
        if (Stream.of(extensions).noneMatch(path.toLowerCase(Locale.ROOT)::endsWith)) {
            value.error("must be a file that ends in one of: " + String.join(" ", extensions));
        }
        return path;
    }
}
