package dev.colonnade.net;

/**
 * The server's answer to an intent. What an admitted one then does shows in the state and the events of the same update.
 *
 * @param reason in words, or empty if it was admitted
 */
public record Outcome(Verdict verdict, String reason) {
    public static final Outcome ADMITTED = new Outcome(Verdict.ADMITTED, "");

    public enum Verdict {
        ADMITTED,
        /** The actor, or an entity that must be the client's own, is not. */
        NOT_OWNED,
        /** It names an entity that the client does not see. */
        NOT_SEEN,
        /** A number is out of its range, or an entity out of reach. */
        OUT_OF_RANGE,
        TOO_OFTEN,
        /** The game's own check, or the event's constructor, refused it. */
        REFUSED,
        /** It was for a zone that the client has left. */
        STALE,
        /** The connection ended before an answer came, so it may or may not have been admitted. */
        UNANSWERED
    }

    public boolean isAdmitted() {
        return verdict == Verdict.ADMITTED;
    }
}
