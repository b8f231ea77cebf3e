package dev.colonnade.samples.village;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Query;
import dev.colonnade.scene.PositionLookup;

/** How an animal finds who is near. */
final class Senses {
    private Senses() {}

    /** The nearest of those within so many metres, or {@link Entities#NONE}. */
    static long nearest(long animal, Query others, PositionLookup places, float metres) {
        long nearest = Entities.NONE;
        double least = metres;
        for (int i = 0; i < others.size(); i++) {
            double distance = distance(places, animal, others.get(i));
            if (distance < least) {
                least = distance;
                nearest = others.get(i);
            }
        }
        return nearest;
    }

    static double distance(PositionLookup places, long a, long b) {
        return StrictMath.hypot(places.x(a) - places.x(b), places.z(a) - places.z(b));
    }
}
