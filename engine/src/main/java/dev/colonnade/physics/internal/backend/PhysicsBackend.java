package dev.colonnade.physics.internal.backend;

import java.util.ServiceLoader;

/** A physics library, found through {@link ServiceLoader} when a simulation first has something to simulate. */
public interface PhysicsBackend {

    /** Names the library's version, build and platform. A solver's saved state is given only to one of the same. */
    String build();

    /** Makes an empty world, which works on up to {@code threads} threads, the caller's included. */
    Solver open(int maxBodies, int maxPairs, int maxContacts, int threads);
}
