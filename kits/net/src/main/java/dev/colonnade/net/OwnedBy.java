package dev.colonnade.net;

import dev.colonnade.ecs.Component;

/**
 * Lets a player command an entity and its descendants, and see their private state. An avatar and its descendants need none.
 *
 * @param player the {@linkplain Avatar#networkId network ID} of its avatar
 */
@Component("netOwnedBy")
public record OwnedBy(long player) {}
