package dev.colonnade.gameplay.character.internal;

import dev.colonnade.gameplay.character.BodyJoint;
import dev.colonnade.gameplay.ground.Ground;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Moves the feet that are down by the ground under them, and lowers the hips so that the legs reach. */
final class FootIk {
    // Shares of the hips' height.
    private static final float DOWN_UNDER = 0.04f;
    private static final float FREE_FROM = 0.15f;
    private static final float HIGHEST_STEP = 0.5f;
    private static final float NEGLIGIBLE = 1e-4f;

    private static final float MOST_TILT = (float) Math.toRadians(35);
    private static final float BLEND_SECONDS = 0.125f;
    private static final float AIRBORNE_METRES = 0.25f;

    // A foot that passes over an edge gets there at these speeds, in hips' heights and radians a second.
    private static final float CLIMB_RATE = 3;
    private static final float TILT_RATE = 6;

    /** As {@link Ground#groundUnder(float, float, float, Vector3f)}. */
    interface Floor {
        float under(float x, float z, float nearY, Vector3f normal);
    }

    /** What the game knows of whether a character stands. */
    enum Footing {
        STANDING,
        LOOSE,
        /** It stands unless both soles are well above the ground. */
        UNKNOWN
    }

    /** One character's, from frame to frame. */
    static final class Stance {
        final Foot[] feet = {new Foot(), new Foot()};
        float weight;
        float tallestHips;
    }

    static final class Foot {
        /** Of the ground under it, over the clip's. */
        float rise;

        /** The axis of the slope, as long as its angle. */
        final Vector3f tilt = new Vector3f();

        final Vector3f sole = new Vector3f();
        final Vector3f goal = new Vector3f();
        final Quaternionf turn = new Quaternionf();
    }

    private final Floor floor;
    private final Knee knee = new Knee();
    private final Vector3f point = new Vector3f();
    private final Vector3f normal = new Vector3f();

    FootIk(Floor floor) {
        this.floor = floor;
    }

    void apply(WorldPose puppet, BodyMeasurements body, Stance stance, Footing footing, float seconds) {
        if (!body.isBiped || (footing == Footing.LOOSE && stance.weight == 0)) {
            return;
        }
        float scale = puppet.world.transformDirection(point.set(0, 1, 0)).length();
        if (!(scale > 0)) {
            return;
        }
        int hips = body.anatomy.bone(BodyJoint.HIPS);
        float lowerSole = Float.POSITIVE_INFINITY;
        for (int i = 0; i < stance.feet.length; i++) {
            Leg leg = body.legs.get(i);
            lowerSole = Math.min(lowerSole, puppet.position(leg.foot(), leg.sole(), stance.feet[i].sole).y);
        }
        stance.tallestHips = Math.max(stance.tallestHips, (puppet.position(hips, point).y - lowerSole) / scale);
        float hipHeight = scale * Math.max(body.hipHeight, stance.tallestHips);
        float clipGround = puppet.world.transformPosition(point.set(0, body.floor, 0)).y;

        boolean airborne = true;
        for (Foot foot : stance.feet) {
            float ground = floor.under(foot.sole.x, foot.sole.z, clipGround, normal);
            airborne &= !(foot.sole.y - ground < AIRBORNE_METRES);
            follow(foot, ground - clipGround, hipHeight, stance.weight == 0 ? Float.MAX_VALUE : seconds);
        }
        boolean stands = footing == Footing.STANDING || (footing == Footing.UNKNOWN && !airborne);
        stance.weight = Math.clamp(stance.weight + (stands ? seconds : -seconds) / BLEND_SECONDS, 0, 1);

        float drop = 0;
        for (int i = 0; i < stance.feet.length; i++) {
            Foot foot = stance.feet[i];
            float lift = (foot.sole.y - clipGround) / hipHeight;
            float planted = Math.clamp((FREE_FROM - lift) / (FREE_FROM - DOWN_UNDER), 0, 1);
            aim(foot, puppet.position(body.legs.get(i).foot(), point), planted * stance.weight);
            drop = Math.max(drop, point.y - foot.goal.y);
        }
        place(puppet, body, stance, drop, NEGLIGIBLE * hipHeight);
    }

    /** Takes in the ground under a foot, whose normal has just been found. With none, or too far a step, the clip is left to it. */
    private void follow(Foot foot, float rise, float hipHeight, float seconds) {
        boolean reachable = Math.abs(rise) <= HIGHEST_STEP * hipHeight;
        float most = CLIMB_RATE * hipHeight * seconds;
        foot.rise += Math.clamp((reachable ? rise : 0) - foot.rise, -most, most);
        float slant = point.set(normal.z, 0, -normal.x).length();
        point.mul(reachable && slant > 0 ? Math.min((float) Math.atan2(slant, normal.y), MOST_TILT) / slant : 0);
        float gap = point.distance(foot.tilt);
        foot.tilt.lerp(point, gap > TILT_RATE * seconds ? TILT_RATE * seconds / gap : 1);
    }

    /** The foot tilts about its sole, so that this stays on the ground. */
    private static void aim(Foot foot, Vector3fc ankle, float share) {
        float angle = foot.tilt.length();
        if (angle > NEGLIGIBLE) {
            foot.turn.rotationAxis(share * angle, foot.tilt);
        } else {
            foot.turn.identity();
        }
        ankle.sub(foot.sole, foot.goal).rotate(foot.turn).add(foot.sole).add(0, share * foot.rise, 0);
    }

    private void place(WorldPose puppet, BodyMeasurements body, Stance stance, float drop, float negligible) {
        if (drop > negligible) {
            puppet.move(body.anatomy.bone(BodyJoint.HIPS), point.set(0, -drop, 0));
        }
        for (int i = 0; i < stance.feet.length; i++) {
            Foot foot = stance.feet[i];
            Leg leg = body.legs.get(i);
            if (puppet.position(leg.foot(), point).distance(foot.goal) > negligible) {
                knee.reach(puppet, leg, foot.goal, puppet.heading(body.forward, point));
                puppet.turn(leg.foot(), foot.turn, 1);
            }
        }
    }
}
