package dev.colonnade.gameplay.character.internal;

import dev.colonnade.rig.Bone;
import dev.colonnade.rig.Pose;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Wags tails and beats wings, on top of their pose, the more the faster their character moves. */
final class Sway {
    // For each bone, in radians, standing and from FULL_SPEED on.
    private static final float LEAST_SWING = 0.03f;
    private static final float MOST_SWING = 0.2f;

    // In radians of phase a second.
    private static final float SLOWEST = 2;
    private static final float FASTEST = 8;

    private static final float FULL_SPEED = 4;
    private static final float SMOOTHING_SECONDS = 0.25f;
    private static final float LAG_PER_BONE = 0.7f;

    /**
     * A bone that sways.
     *
     * @param depth how many such lie above it
     * @param axis in the model
     */
    record Link(int bone, int depth, Vector3fc axis) {}

    /** One character's, from frame to frame. */
    static final class Swing {
        final Vector3d place = new Vector3d(Double.NaN);
        float speed;
        float phase;
    }

    private final Vector3f axis = new Vector3f();
    private final Quaternionf turn = new Quaternionf();

    static List<Link> linksOf(Pose rest, Vector3fc forward) {
        List<Bone> bones = rest.skeleton().bones();
        Map<Integer, Link> links = new TreeMap<>();
        for (int bone = 0; bone < bones.size(); bone++) {
            NameWords words = NameWords.of(bones.get(bone).name());
            Link parent = links.get(bones.get(bone).parent());
            int depth = parent == null ? 0 : parent.depth + 1;
            if (words.hasAny("tail")) {
                links.put(bone, new Link(bone, depth, new Vector3f(0, 1, 0)));
            } else if (words.hasAny("wing", "wings")) {
                // The two sides turn opposite ways, so that they rise together.
                boolean isLeft = words.isOn(Side.LEFT)
                        || (!words.isOn(Side.RIGHT)
                                && forward.cross(BodyMeasurements.placeOf(bone, rest), new Vector3f()).y > 0);
                links.put(bone, new Link(bone, depth, forward.mul(isLeft ? 1 : -1, new Vector3f())));
            }
        }
        return List.copyOf(links.values());
    }

    void apply(WorldPose puppet, BodyMeasurements body, Swing swing, Vector3dc place, float seconds) {
        if (seconds > 0) {
            float speed = swing.place.isFinite() ? (float) swing.place.distance(place) / seconds : 0;
            swing.speed += (Math.min(speed, FULL_SPEED) - swing.speed) * seconds / (seconds + SMOOTHING_SECONDS);
            swing.place.set(place);
        }
        float effort = swing.speed / FULL_SPEED;
        swing.phase = (swing.phase + seconds * (SLOWEST + effort * (FASTEST - SLOWEST))) % (float) Math.TAU;
        float amplitude = LEAST_SWING + effort * (MOST_SWING - LEAST_SWING);
        for (int i = 0; i < body.swaying.size(); i++) {
            Link link = body.swaying.get(i);
            float angle = amplitude * (float) Math.sin(swing.phase - LAG_PER_BONE * link.depth);
            puppet.turn(link.bone, turn.rotationAxis(angle, puppet.world.transformDirection(link.axis, axis)), 1);
        }
    }
}
