package dev.colonnade.gameplay.dialogue.internal.config;

import dev.colonnade.gameplay.condition.internal.Condition;
import dev.colonnade.gameplay.text.TextLine;
import dev.colonnade.level.config.Located;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One way to say a line.
 *
 * @param when the condition under which it is the one that is said
 * @param voice the sound that speaks it in the source language, and in any that has none of its own
 * @param voices sounds by language code
 */
public record DialogueVersion(
        Condition when, TextLine line, @Nullable Located voice, Map<String, Located> voices) {
    public DialogueVersion {
        voices = Collections.unmodifiableMap(new TreeMap<>(voices));
    }

    /** The ID of its sound in a language, or empty. */
    public String voiceIn(String code) {
        Located sound = voices.containsKey(code) ? voices.get(code) : voice;
        return sound == null ? "" : sound.value();
    }
}
