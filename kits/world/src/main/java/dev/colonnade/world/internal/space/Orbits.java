package dev.colonnade.world.internal.space;

import dev.colonnade.world.space.SpaceBody;
import dev.colonnade.world.space.SpaceConfig;
import dev.colonnade.yaml.Spelling;
import org.joml.Vector3d;

/** Where bodies are at a time. */
final class Orbits {
    private Orbits() {}

    static Vector3d place(SpaceConfig space, String id, double seconds, Vector3d result) {
        SpaceBody body = space.bodies().get(id);
        if (body == null) {
            throw new IllegalArgumentException("There is no body '" + id + "' in space. "
                    + Spelling.advice(id, space.bodies().keySet()));
        }
        SpaceBody.Orbit orbit = body.orbit().orElse(null);
        if (orbit == null) {
            return result.set(body.position());
        }
        String center = orbit.around();
        double angle = orbit.phase() + turned(seconds, orbit.periodSeconds());
        double across = orbit.radius() * StrictMath.sin(angle);
        return (center == null ? result.zero() : place(space, center, seconds, result))
                .add(body.position())
                .add(
                        orbit.radius() * StrictMath.cos(angle),
                        across * StrictMath.cos(orbit.inclination()),
                        across * StrictMath.sin(orbit.inclination()));
    }

    /** The angle within the present round. */
    static double turned(double seconds, float period) {
        return period == 0 ? 0 : Math.TAU * (seconds / period % 1);
    }
}
