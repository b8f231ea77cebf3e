package dev.colonnade.level.config;

import dev.colonnade.mesh.Color;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Asks for an entity's colliders to be drawn.
 *
 * @param color null for the usual one
 * @param nodes the names of the nodes whose colliders to draw; empty for all
 */
public record DebugCollider(@Nullable Color color, List<String> nodes) {
    public DebugCollider {
        nodes = List.copyOf(nodes);
    }

    /** Null if the value is left out or false. */
    static @Nullable DebugCollider read(YamlValue value) {
        if (value.isMap()) {
            YamlMap keys = value.map();
            return new DebugCollider(
                    Values.optional(keys.get("color"), DebugCollider::readColor), Values.names(keys.get("nodes")));
        }
        return switch (value.keep().json().value()) {
            case null -> null;
            case Boolean shown -> shown ? new DebugCollider(null, List.of()) : null;
            default -> new DebugCollider(null, List.of(Values.name(value)));
        };
    }

    private static Color readColor(YamlValue value) {
        if (value.isMap()) {
            return Values.color(value);
        }
        String text = value.text();
        if (!text.matches("#\\p{XDigit}{6}")) {
            value.error("must be a colour such as '#ff8000', with the quotes, or { r, g, b }");
            return Color.WHITE;
        }
        return new Color(linear(text, 1), linear(text, 3), linear(text, 5));
    }

    /** Hexadecimal colours are sRGB. */
    private static float linear(String hex, int at) {
        double encoded = HexFormat.fromHexDigits(hex, at, at + 2) / 255.0;
        return (float) (encoded <= 0.04045 ? encoded / 12.92 : Math.pow((encoded + 0.055) / 1.055, 2.4));
    }
}
