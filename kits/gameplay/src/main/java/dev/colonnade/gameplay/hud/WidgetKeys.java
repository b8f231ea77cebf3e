package dev.colonnade.gameplay.hud;

import dev.colonnade.gameplay.data.NameKind;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.gameplay.text.TextLine;
import dev.colonnade.gameplay.ui.Modal;
import dev.colonnade.gameplay.ui.UiColor;
import dev.colonnade.level.config.Located;
import dev.colonnade.yaml.YamlValue;
import java.util.List;

/**
 * One widget's keys in a file. A mistake is noted with its line, and a stand-in is returned. The names in what these methods read
 * are checked with the rest of the game's.
 */
public interface WidgetKeys {
    /** For numbers, flags and whatever else the methods below do not read. */
    YamlValue get(String key);

    /** Empty text if the key is left out. */
    TextTemplate text(String key);

    /** A text that is not the value of a key itself, such as an item of a list. */
    TextTemplate text(YamlValue value);

    /** The key is required. */
    ValuePath path(String key);

    /** One that does nothing if the key is left out. */
    Script script(String key);

    /** A file that must exist, as a path from the asset root. The key is required. */
    Located file(String key);

    /** A theme's colour by its name, {@code '#rrggbb'} or {@code '#rrggbbaa'}. */
    UiColor color(String key, UiColor otherwise);

    /** A list of widgets, which is empty if the key is left out. */
    List<WidgetRecipe> children(String key);

    /** One widget that is built for each item of a list, with {@link HudContext#bindRows}. The key is required. */
    WidgetRecipe row(String key);

    /** Makes it a menu that starts hidden and shows itself. It must then be a top-level widget, and takes no {@code modal} or {@code visible}. */
    void openItself(Modal menu);

    /** A name that the game must define, such as that of a quest. The key is required. */
    Located name(String key, NameKind kind);

    /** Adds words that the type shows by itself to the game's lines, so that they are exported for translation. */
    void addLine(TextLine line);
}
