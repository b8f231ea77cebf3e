package dev.colonnade.gameplay.internal.read;

import dev.colonnade.gameplay.text.TextLine;
import dev.colonnade.level.config.Located;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;

/** A text that can be translated, with the {@code lineId} and {@code note} beside it. */
final class LineReader {
    private LineReader() {}

    /**
     * Reads the text under a key of a mapping.
     *
     * @param place the path to that mapping, such as {@code quests.wool.2}, which is its ID if it has none
     */
    static TextLine read(YamlValue holder, String key, String place, String speaker) {
        YamlMap keys = holder.map();
        YamlValue id = keys.get("lineId");
        return new TextLine(
                id.isPresent() ? Located.read(id).value() : place,
                id.isPresent(),
                keys.get(key).text(""),
                place,
                speaker,
                keys.get("note").text(""),
                holder.position());
    }
}
