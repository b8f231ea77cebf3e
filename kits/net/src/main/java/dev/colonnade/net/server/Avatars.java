package dev.colonnade.net.server;

import dev.colonnade.simulation.Simulation;

/** A game's part in the coming of its players. It is called on the server's thread, between steps. */
@FunctionalInterface
public interface Avatars {
    /** Spawns the entity of a player who is new, or whose entity the game has despawned. Its class must be one of the protocol's. */
    long spawn(Simulation zone, String account);

    /**
     * Called before the first step of an avatar that has been spawned, has come from another zone, or has come back after its player
     * was away.
     */
    default void arrive(Simulation zone, long avatar) {}
}
