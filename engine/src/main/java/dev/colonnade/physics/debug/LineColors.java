package dev.colonnade.physics.debug;

import dev.colonnade.mesh.Color;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.HexFormat;
import java.util.Map;

/** The colours of a {@link DebugCollider} as data: {@code '#ff8000'}, which is sRGB, or the linear {@code { r, g, b }}. */
final class LineColors {
    private LineColors() {}

    static Color read(YamlValue value) {
        if (value.isMap()) {
            YamlMap rgb = value.map();
            return new Color(channel(rgb.get("r")), channel(rgb.get("g")), channel(rgb.get("b")));
        }
        String text = value.isPresent() ? value.text() : "";
        if (!text.matches("#\\p{XDigit}{6}")) {
            value.error("must be a colour such as '#ff8000', with the quotes, or { r, g, b }");
            return Color.WHITE;
        }
        return new Color(linear(text, 1), linear(text, 3), linear(text, 5));
    }

    static Map<String, Float> write(Color color) {
        return Map.of("r", Math.min(color.r(), 1), "g", Math.min(color.g(), 1), "b", Math.min(color.b(), 1));
    }

    private static float channel(YamlValue value) {
        float amount = value.number();
        if (amount < 0 || amount > 1) {
            value.error("must be from 0 to 1, not " + amount);
        }
        return Math.clamp(amount, 0, 1);
    }

    private static float linear(String hex, int at) {
        double encoded = HexFormat.fromHexDigits(hex, at, at + 2) / 255.0;
        return (float) (encoded <= 0.04045 ? encoded / 12.92 : StrictMath.pow((encoded + 0.055) / 1.055, 2.4));
    }
}
