package dev.colonnade.gameplay.ui;

import dev.colonnade.overlay.Font;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How widgets look. Lengths are in {@linkplain Ui units}.
 *
 * @param font null for the engine's
 * @param boldFont null for {@code font}, or without that the engine's bold one
 * @param colors those that differ from the standard ones, as {@code 0xAARRGGBB}
 */
public record Theme(
        @Nullable Font font, @Nullable Font boldFont, float fontSize, float radius, Map<UiColor.Role, Integer> colors) {
    public static final Theme DEFAULT = new Theme(null, null, 18, 8, Map.of());

    public Theme {
        if (!(fontSize >= 4 && fontSize <= 200 && radius >= 0 && Float.isFinite(radius))) {
            throw new IllegalArgumentException("A theme needs a font size from 4 to 200 and a radius of 0 or more, not "
                    + fontSize + " and " + radius);
        }
        colors = Map.copyOf(colors);
    }

    public Theme withFonts(Font plain, Font bold) {
        return new Theme(plain, bold, fontSize, radius, colors);
    }

    public Theme withColor(UiColor.Role role, int argb) {
        Map<UiColor.Role, Integer> changed = new HashMap<>(colors);
        changed.put(role, argb);
        return new Theme(font, boldFont, fontSize, radius, changed);
    }

    public int argb(UiColor ink) {
        if (ink instanceof UiColor.Role role) {
            Integer own = colors.get(role);
            return own == null ? role.standard : own;
        }
        return ((UiColor.Fixed) ink).argb();
    }

    Font face(boolean bold) {
        if (bold && boldFont != null) {
            return boldFont;
        }
        return font != null ? font : bold ? Font.bold() : Font.sans();
    }
}
