package dev.colonnade.net.client;

import dev.colonnade.simulation.Simulation;
import java.util.Optional;

/** A game's part in a client: the simulations that it shows a zone in. It is called from {@link NetClient#poll}. */
@FunctionalInterface
public interface ClientWorld {
    /**
     * Gives the simulation that is to hold the replicas, each time that the player joins a zone or comes back to one. It has the server's
     * classes and length of step, and none of the server's entities; a level's is from {@code loadForRestore}. It stays the game's. The
     * client has despawned its replicas from the former one, so that may be given again.
     */
    Simulation enter(String zone);

    /**
     * Makes a small simulation in which the avatar alone is stepped ahead of the server, with the server's rules and the zone's ground.
     * The client closes it. With none, the avatar is shown as any other entity is.
     */
    default Optional<Simulation> predictor(String zone) {
        return Optional.empty();
    }
}
