package dev.colonnade.net;

import dev.colonnade.ecs.Component;

/**
 * Marks the entity that a player is, on the server, which adds and keeps it.
 *
 * @param account as the authenticator gave it
 * @param networkId names the player in every zone, and after a restart
 * @param zone the name of the one that it is in, or is to come back to
 * @param isOnline whether its client is connected
 */
@Component("netAvatar")
public record Avatar(String account, long networkId, String zone, boolean isOnline) {}
