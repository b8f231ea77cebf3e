package dev.colonnade.gameplay.text;

import dev.colonnade.asset.SourcePosition;

/**
 * Words for the player, in the game's own language, with the ID under which translations are kept.
 *
 * @param id the {@code lineId} that it was given, or else one that comes from its place
 * @param isIdGiven whether it has a {@code lineId}, which outlasts any renaming of its place
 * @param place where in the game it is, in words for a translator
 * @param speaker who says it, or empty
 * @param note the author's, for a translator
 * @param position of the mapping that holds it
 */
public record TextLine(
        String id,
        boolean isIdGiven,
        String source,
        String place,
        String speaker,
        String note,
        SourcePosition position) {
    /** One that is made in code. */
    public static TextLine of(String id, String source) {
        return new TextLine(id, true, source, id, "", "", SourcePosition.CODE);
    }
}
