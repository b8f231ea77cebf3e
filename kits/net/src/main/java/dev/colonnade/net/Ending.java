package dev.colonnade.net;

/**
 * Why a connection has ended.
 *
 * @param cause what a game decides by, as whether to connect again
 * @param reason in words, for a player or a log. The wording may change.
 */
public record Ending(Cause cause, String reason) {
    /** Later versions may add causes, at the end. */
    public enum Cause {
        /** The server gave one that this version does not know. */
        UNKNOWN,
        /** The two sides have different versions of the wire format. */
        OTHER_VERSION,
        /** They have different {@link Protocol}s, or lengths of step. */
        OTHER_PROTOCOL,
        CREDENTIALS_REFUSED,
        /** The server has no room for another connection, player or account. */
        FULL,
        /** The same player has connected again. Were this client to come back, the two would throw each other out for ever. */
        REPLACED,
        /** The server's game has ended it, with a reason of its own. */
        KICKED,
        SHUT_DOWN,
        /** The other side was silent for too long, or the authenticator was. */
        TIMED_OUT,
        /** One side has sent too much, or has taken too little of what was sent. */
        OVER_LIMIT,
        /** A message cannot be read or used. */
        MALFORMED,
        /** The connection could not be made, or broke with no word from the other side. */
        LOST,
        /** The client's game could not make the zone. */
        ZONE_FAILED,
        /** The client's game has closed it. */
        CLOSED
    }
}
