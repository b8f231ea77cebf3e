package dev.colonnade.gameplay.internal.read;

import dev.colonnade.asset.Asset;
import dev.colonnade.asset.AssetException;
import dev.colonnade.gameplay.dialogue.internal.widget.DialogueBox;
import dev.colonnade.gameplay.hud.WidgetPack;
import dev.colonnade.gameplay.hud.WidgetType;
import dev.colonnade.gameplay.hud.internal.config.HudConfig;
import dev.colonnade.gameplay.item.internal.widget.ItemWidgets;
import dev.colonnade.gameplay.quest.internal.widget.QuestWidgets;
import dev.colonnade.gameplay.settings.internal.SettingsScreen;
import dev.colonnade.gameplay.ui.Theme;
import dev.colonnade.gameplay.ui.UiColor;
import dev.colonnade.level.config.Located;
import dev.colonnade.overlay.Font;
import dev.colonnade.yaml.Spelling;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The keys {@code theme} and {@code widgets}. */
final class HudReader {
    private HudReader() {}

    /** @throws IllegalArgumentException if two packs have a type of one name */
    static HudConfig read(YamlMap game, Asset file, List<WidgetPack> packs) {
        Map<String, WidgetType> types = new TreeMap<>();
        Map<String, String> packOf = new HashMap<>();
        for (WidgetPack pack : Stream.concat(
                        Stream.of(
                                DisplayTypes.PACK,
                                ControlTypes.PACK,
                                SettingsScreen.PACK,
                                QuestWidgets.PACK,
                                ItemWidgets.PACK,
                                DialogueBox.PACK),
                        packs.stream())
                .toList()) {
            for (String type : pack.types().keySet()) {
                String other = packOf.put(type, pack.name());
                if (other != null) {
                    throw new IllegalArgumentException("The packs '%s' and '%s' both have the widget type '%s'"
                            .formatted(other, pack.name(), type));
                }
            }
            types.putAll(pack.types());
        }
        return new HudConfig(
                theme(game.get("theme").map(), file),
                Values.list(
                        game.get("widgets"),
                        widget -> WidgetReader.top(widget, file, types, packs.contains(WidgetPack.UNKNOWN))));
    }

    /** {@code #rrggbb} or {@code #rrggbbaa}, as {@code 0xAARRGGBB}. */
    static int argb(YamlValue value) {
        String text = value.text("");
        if (!text.matches("#(\\p{XDigit}{6}|\\p{XDigit}{8})")) {
            value.error("must be a colour in quotes, as '#ffaa00' or '#ffaa0080'"
                    + (text.isEmpty() ? "" : ", not '" + text + "'"));
            return 0;
        }
        return Integer.rotateRight(Integer.parseUnsignedInt((text + "ff").substring(1, 9), 16), 8);
    }

    private static Theme theme(YamlMap keys, Asset file) {
        Map<UiColor.Role, Integer> colors = new EnumMap<>(UiColor.Role.class);
        for (UiColor.Role role : UiColor.Role.values()) {
            if (keys.has(Spelling.of(role))) {
                colors.put(role, argb(keys.get(Spelling.of(role))));
            }
        }
        return new Theme(
                font(keys.get("font"), file),
                font(keys.get("boldFont"), file),
                Values.between(keys.get("fontSize"), 4, 200, Theme.DEFAULT.fontSize()),
                Values.notNegative(keys.get("radius"), Theme.DEFAULT.radius()),
                colors);
    }

    private static @Nullable Font font(YamlValue value, Asset file) {
        try {
            return value.isPresent()
                    ? Font.load(file.resolve(Located.read(value).value())).withFallback(Font.sans())
                    : null;
        } catch (AssetException e) {
            value.error("names a font that cannot be read: " + e.getMessage());
            return null;
        }
    }
}
