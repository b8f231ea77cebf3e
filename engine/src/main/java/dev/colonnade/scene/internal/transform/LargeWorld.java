package dev.colonnade.scene.internal.transform;

import dev.colonnade.scene.OriginFocus;
import dev.colonnade.scene.WorldOrigin;
import dev.colonnade.simulation.SimulationBuilder;

/** Keeps positions precise far out, by moving the {@link WorldOrigin} after the entity that has {@link OriginFocus}. */
public final class LargeWorld {

    /** The origin moves once the focus is farther than this from it along any axis. A float there is fine to 0.06 mm. */
    static final float REACH_METRES = 1024;

    /** It moves by multiples of this power of two, so that the positions near the focus lose nothing. */
    static final float STRIDE_METRES = 256;

    private LargeWorld() {}

    /** A copy of a builder with a scene, whose simulations shift their origin. */
    public static SimulationBuilder addTo(SimulationBuilder simulation) {
        return simulation
                .copy()
                .systems(OriginShifts.class)
                .ownService(OriginShifts.Shift.class, OriginShifts.Shift::new);
    }
}
