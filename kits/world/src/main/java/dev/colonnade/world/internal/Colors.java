package dev.colonnade.world.internal;

import dev.colonnade.mesh.Color;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.Optional;
import java.util.regex.Pattern;

/** Colours as level files and the kit's presets write them. */
public final class Colors {
    private static final Pattern HEX = Pattern.compile("#\\p{XDigit}{6}");

    private Colors() {}

    /** The linear colour of one such as {@code 0x6f9c4a}, in sRGB. */
    public static Color srgb(int rgb) {
        return new Color(linear(rgb >> 16 & 255), linear(rgb >> 8 & 255), linear(rgb & 255));
    }

    /** Reads {@code '#6f9c4a'} in sRGB, or a linear {@code { r, g, b }}. */
    public static Color read(YamlMap keys, String key, Color otherwise) {
        return readOptional(keys, key).orElse(otherwise);
    }

    public static Optional<Color> readOptional(YamlMap keys, String key) {
        YamlValue value = keys.get(key);
        if (value.isMap()) {
            YamlMap rgb = value.map();
            return Optional.of(new Color(
                    Limit.SHARE.read(rgb.get("r")), Limit.SHARE.read(rgb.get("g")), Limit.SHARE.read(rgb.get("b"))));
        } else if (value.isPresent() && HEX.matcher(value.text()).matches()) {
            return Optional.of(srgb(Integer.parseInt(value.text().substring(1), 16)));
        } else if (keys.has(key)) {
            // Unquoted, the # starts a comment and leaves the key empty.
            value.error("must be a colour such as '#6f9c4a', in quotes, or { r, g, b }");
        }
        return Optional.empty();
    }

    private static float linear(int channel) {
        double share = channel / 255.0;
        return (float) (share <= 0.04045 ? share / 12.92 : StrictMath.pow((share + 0.055) / 1.055, 2.4));
    }
}
