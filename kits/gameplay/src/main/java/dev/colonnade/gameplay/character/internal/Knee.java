package dev.colonnade.gameplay.character.internal;

import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Bends a leg so that its ankle reaches a point, in the plane in which it already bends. */
final class Knee {
    /** A leg is never quite straightened, so that its knee cannot pass over and bend backwards. */
    static final float MOST_STRETCH = 0.999f;

    /** A knee this near the line of its leg, as a share of the leg's length, shows no plane, and bends forwards. */
    private static final float STRAIGHT = 0.02f;

    private final Vector3f hip = new Vector3f();
    private final Vector3f knee = new Vector3f();
    private final Vector3f ankle = new Vector3f();
    private final Vector3f line = new Vector3f();
    private final Vector3f hinge = new Vector3f();
    private final Vector3f bent = new Vector3f();
    private final Quaternionf ofThigh = new Quaternionf();
    private final Quaternionf ofShin = new Quaternionf();

    /** The foot stays turned as it was. */
    void reach(WorldPose puppet, Leg leg, Vector3fc goal, Vector3fc forward) {
        puppet.position(leg.thigh(), hip);
        puppet.position(leg.shin(), knee).sub(hip);
        puppet.position(leg.foot(), ankle).sub(hip);
        float thigh = knee.length();
        float shin = knee.distance(ankle);
        if (knee.cross(ankle, hinge).length() < STRAIGHT * (thigh + shin) * ankle.length()) {
            forward.cross(ankle, hinge);
        }
        float span = Math.min(Math.max(goal.distance(hip), Math.abs(thigh - shin)), MOST_STRETCH * (thigh + shin));
        float along = (span * span + thigh * thigh - shin * shin) / (2 * span);
        goal.sub(hip, line).normalize();
        line.cross(hinge, bent)
                .normalize((float) Math.sqrt(Math.max(0, thigh * thigh - along * along)))
                .fma(along, line);
        if (bent.isFinite()) {
            ofThigh.rotationTo(knee, bent);
            ofShin.rotationTo(ankle.sub(knee).rotate(ofThigh), line.mul(span).sub(bent));
            puppet.turn(leg.thigh(), ofThigh, 1);
            puppet.turn(leg.shin(), ofShin, 1);
            puppet.turn(leg.foot(), ofShin.mul(ofThigh), -1);
        }
    }
}
