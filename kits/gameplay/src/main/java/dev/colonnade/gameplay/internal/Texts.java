package dev.colonnade.gameplay.internal;

import dev.colonnade.asset.SourcePosition;
import dev.colonnade.gameplay.text.TextLine;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.CRC32;

/**
 * Lines that have no {@code lineId}, because they are known by their words: labels, notices and the texts of widgets. Equal words
 * share a translation, and changed words need a new one.
 */
public final class Texts {
    /** The prompt of a character that has no label. */
    public static final String TALK = "Talk";

    private static final Map<String, String> FIXED_IDS = Map.of(
            TALK,
            "play.talkWord",
            "Use",
            "play.useWord",
            "Quest complete",
            "notice.questComplete",
            "Quest failed",
            "notice.questFailed");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^a-z0-9]+");
    private static final int WORDS_IN_ID = 4;

    private Texts() {}

    /** Such as {@code text.new-game-1c0ffee5}: its first words, and a checksum of all of it. */
    public static String idOf(String text) {
        CRC32 checksum = new CRC32();
        checksum.update(text.getBytes(StandardCharsets.UTF_8));
        String start = BETWEEN_WORDS
                .splitAsStream(text.toLowerCase(Locale.ROOT))
                .filter(word -> !word.isEmpty())
                .limit(WORDS_IN_ID)
                .map(word -> word + "-")
                .collect(Collectors.joining());
        return FIXED_IDS.getOrDefault(text, "text." + start + HexFormat.of().toHexDigits((int) checksum.getValue()));
    }

    /**
     * The line of a text.
     *
     * @param place where in the game it is, in words for a translator
     */
    public static TextLine line(String text, String place, SourcePosition position) {
        return new TextLine(idOf(text), true, text, place, "", "", position);
    }
}
