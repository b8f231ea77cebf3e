package dev.colonnade.samples.server.bots;

import dev.colonnade.gameplay.player.Controls;
import dev.colonnade.samples.server.realm.Steer;
import dev.colonnade.scene.Position;
import java.util.List;

/** Turns where a bot wants to be into its controls. */
final class Legs {
    private record Bend(float x, float z) {}

    /** The way around the courtyard's pool and up to the temple, from south to north. */
    private static final List<Bend> ROAD =
            List.of(new Bend(4.4f, 6.4f), new Bend(5, 3), new Bend(4.8f, -6.3f), new Bend(1, -8), new Bend(0, -15));

    /** A bend counts as passed within so many metres along Z. */
    private static final float PASSED = 0.5f;

    private static final int STUCK_STEPS = 20;
    private static final float STUCK_METRES = 0.3f;

    private Position was = new Position(0, 0, 0);
    private int steps;
    private boolean sidesteps;

    /** Runs along the courtyard's road as far as that leads towards a place. */
    Steer follow(Position at, float yaw, float x, float z) {
        for (Bend bend : z < at.z() ? ROAD : ROAD.reversed()) {
            if (bend.z() > Math.min(at.z(), z) + PASSED && bend.z() < Math.max(at.z(), z) - PASSED) {
                return runTo(at, yaw, bend.x(), bend.z());
            }
        }
        return runTo(at, yaw, x, z);
    }

    /** Runs straight. When it gets nowhere, it jumps and goes to its right for a moment. */
    Steer runTo(Position at, float yaw, float x, float z) {
        int tapped = 0;
        if (++steps % STUCK_STEPS == 0) {
            sidesteps = !sidesteps && between(at, was) < STUCK_METRES;
            tapped = sidesteps ? Steer.bit(Controls.JUMP) : 0;
            was = at;
        }
        double bearing = StrictMath.atan2(x - at.x(), at.z() - z) + yaw + (sidesteps ? Math.PI / 3 : 0);
        return Steer.of(
                (float) StrictMath.cos(bearing), (float) StrictMath.sin(bearing), Steer.bit(Controls.RUN), tapped);
    }

    static double between(Position one, Position other) {
        return StrictMath.hypot(one.x() - other.x(), one.z() - other.z());
    }
}
