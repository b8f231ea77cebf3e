package dev.colonnade.samples.server.bots;

import dev.colonnade.net.Credentials;
import dev.colonnade.net.server.Authenticator;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.Optional;
import java.util.UUID;

/**
 * Lets one run's bots in. A bot is the same player in every run, so a server that resumes knows it, and yet no guest can take it over,
 * which would end the run.
 */
public final class BotPass implements Authenticator {
    private final String secret = UUID.randomUUID().toString();

    public BotPass() {}

    /** All others are guests. */
    @Override
    public Optional<String> authenticate(Credentials who) {
        boolean isBot = MessageDigest.isEqual(
                secret.getBytes(StandardCharsets.UTF_8), who.secret().getBytes(StandardCharsets.UTF_8));
        return isBot ? Optional.of(who.name()) : GUESTS.authenticate(who);
    }

    Credentials credentials(String name) {
        return new Credentials(name, secret);
    }
}
