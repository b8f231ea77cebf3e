package dev.colonnade.rig;

import java.util.List;

/** All that a {@link Pose} sets: bones, parents first, and the weights of morph targets. */
public record Skeleton(List<Bone> bones, List<Morph> morphs) {
    /** The weight of one morph target, with its value at rest. */
    public record Morph(String name, float weight) {}

    /** @throws IllegalArgumentException if a bone's parent does not come before it */
    public Skeleton {
        bones = List.copyOf(bones);
        morphs = List.copyOf(morphs);
        for (int bone = 0; bone < bones.size(); bone++) {
            int parent = bones.get(bone).parent();
            if (parent < -1 || parent >= bone) {
                throw new IllegalArgumentException("Bone %d, '%s', has the parent %d. A parent must come first."
                        .formatted(bone, bones.get(bone).name(), parent));
            }
        }
    }

    /** The index of the first bone of that name, or -1. */
    public int indexOf(String name) {
        for (int bone = 0; bone < bones.size(); bone++) {
            if (bones.get(bone).name().equals(name)) {
                return bone;
            }
        }
        return -1;
    }
}
