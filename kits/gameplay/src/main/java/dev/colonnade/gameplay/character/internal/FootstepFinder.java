package dev.colonnade.gameplay.character.internal;

import dev.colonnade.animation.model.ClipMarks;
import dev.colonnade.rig.Clip;
import dev.colonnade.rig.Pose;
import dev.colonnade.rig.Rig;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds where the feet come down in the walking clips that have no footsteps, and marks them as if the game had. */
final class FootstepFinder {
    private static final String[] WALKING = "walk walking run running jog jogging sprint sprinting".split(" ");
    private static final int SAMPLES = 120;

    // A foot is up, and then down again, at these shares of its highest lift in the clip.
    private static final float UP = 0.5f;
    private static final float DOWN = 0.15f;

    /** A foot that lifts less than this share of the hips' height takes no step. */
    private static final float LEAST_LIFT = 0.01f;

    private FootstepFinder() {}

    static Rig mark(Rig rig, BodyMeasurements body, Map<String, String> roles) {
        Rig marked = rig;
        Pose pose = new Pose(rig);
        for (Clip clip : rig.clips()) {
            if (isWalking(clip, roles)
                    && Stream.of(Side.values()).noneMatch(side -> ClipMarks.hasEvent(rig, clip.name(), side.step))) {
                for (Leg leg : body.legs) {
                    for (float seconds : landings(clip, leg, pose, body.hipHeight)) {
                        marked = ClipMarks.withEvent(marked, clip.name(), seconds, leg.side().step, "");
                    }
                }
            }
        }
        return marked;
    }

    private static boolean isWalking(Clip clip, Map<String, String> roles) {
        return NameWords.of(clip.name()).hasAny(WALKING)
                || roles.entrySet().stream()
                        .anyMatch(role -> role.getValue().equals(clip.name())
                                && NameWords.of(role.getKey()).hasAny(WALKING));
    }

    private static List<Float> landings(Clip clip, Leg leg, Pose pose, float hipHeight) {
        float[] heights = new float[SAMPLES];
        float lowest = Float.POSITIVE_INFINITY;
        int peak = 0;
        for (int i = 0; i < SAMPLES; i++) {
            heights[i] = leg.soleIn(pose.sample(clip, clip.seconds() * i / SAMPLES)).y;
            lowest = Math.min(lowest, heights[i]);
            peak = heights[i] > heights[peak] ? i : peak;
        }
        float lift = heights[peak] - lowest;
        List<Float> times = new ArrayList<>();
        boolean isUp = true;
        for (int i = peak; i < peak + SAMPLES && lift > LEAST_LIFT * hipHeight; i++) {
            float share = (heights[i % SAMPLES] - lowest) / lift;
            if (isUp && share <= DOWN) {
                times.add(clip.seconds() * (i % SAMPLES) / SAMPLES);
            }
            isUp = share > (isUp ? DOWN : UP);
        }
        return times;
    }
}
