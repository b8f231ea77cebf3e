package dev.colonnade.jolt.internal;

import dev.colonnade.physics.internal.backend.PhysicsBackend;
import dev.colonnade.physics.internal.backend.Solver;

/** Opens Jolt worlds, and loads the native library for the first. */
public final class JoltBackend implements PhysicsBackend {

    /** For the service loader. */
    public JoltBackend() {}

    @Override
    public String build() {
        return JoltLibrary.load();
    }

    @Override
    public Solver open(int maxBodies, int maxPairs, int maxContacts, int threads) {
        JoltLibrary.load();
        return new JoltSolver(new World(maxBodies, maxPairs, maxContacts, threads));
    }
}
