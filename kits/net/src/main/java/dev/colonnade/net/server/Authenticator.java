package dev.colonnade.net.server;

import dev.colonnade.net.Credentials;
import dev.colonnade.net.internal.Schema;
import java.util.HexFormat;
import java.util.Optional;

/** Decides who may join, and as whom. */
@FunctionalInterface
public interface Authenticator {
    /** Lets anyone in. A name with the same secret is the same player, and with any other it is another. */
    Authenticator GUESTS = who -> Optional.of(
            who.name() + "#" + HexFormat.of().formatHex(Schema.sha256(who.name() + "\n" + who.secret()), 0, 16));

    /**
     * It is called on a thread of its own, several at a time, and may block until the server's timeout. Throwing refuses the client.
     *
     * @return the player's account, which names its avatar for good; or nothing to refuse it
     */
    Optional<String> authenticate(Credentials who);
}
