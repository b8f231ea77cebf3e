package dev.colonnade.net;

import java.util.UUID;

/**
 * Who a client says that it is. Without TLS, both parts cross the network in the clear.
 *
 * @param name from 1 to 64 characters, none of them a control character
 * @param secret up to 2,048 characters, such as a password or a ticket
 */
public record Credentials(String name, String secret) {
    public Credentials {
        if (name.isBlank() || name.length() > 64 || name.chars().anyMatch(Character::isISOControl)) {
            throw new IllegalArgumentException("A name must have from 1 to 64 characters, and no control character");
        } else if (secret.length() > 2048) {
            throw new IllegalArgumentException("A secret has at most 2,048 characters, not " + secret.length());
        }
    }

    /** With a new random secret. Keep it, to come back as the same player. */
    public static Credentials guest(String name) {
        return new Credentials(name, UUID.randomUUID().toString());
    }

    /** Leaves the secret out. */
    @Override
    public String toString() {
        return name;
    }
}
