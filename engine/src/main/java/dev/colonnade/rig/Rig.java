package dev.colonnade.rig;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What makes a mesh move: a skeleton, the joints that its vertices name, and clips. It is equal only to itself, and immutable. */
public final class Rig {
    /** What a game has declared about a rig's clips and bones, such as their roles. The rig only carries it. */
    public interface Notes {}

    private final Skeleton skeleton;
    private final List<SkinJoint> joints;
    private final List<Clip> clips;
    private final Bake bake;
    private final @Nullable Notes notes;

    /** @throws IllegalArgumentException if a joint or a track names what the skeleton lacks */
    public Rig(Skeleton skeleton, List<SkinJoint> joints, List<Clip> clips) {
        this(skeleton, joints, clips, Bake.NONE, null);
    }

    private Rig(Skeleton skeleton, List<SkinJoint> joints, List<Clip> clips, Bake bake, @Nullable Notes notes) {
        this.skeleton = skeleton;
        this.joints = List.copyOf(joints);
        this.clips = List.copyOf(clips);
        this.bake = bake;
        this.notes = notes;
        joints.forEach(joint -> check("A joint", "bone", joint.bone(), skeleton.bones()));
        bake.clips().forEach(clip -> check("The bake", "clip", clip, clips));
        for (Clip clip : clips) {
            for (Track track : clip.tracks()) {
                boolean morph = track.property() == Track.Property.WEIGHT;
                check(
                        "The clip '" + clip + "'",
                        morph ? "morph" : "bone",
                        track.target(),
                        morph ? skeleton.morphs() : skeleton.bones());
            }
        }
    }

    public Skeleton skeleton() {
        return skeleton;
    }

    public List<SkinJoint> joints() {
        return joints;
    }

    public List<Clip> clips() {
        return clips;
    }

    public Bake bake() {
        return bake;
    }

    public Rig withBake(Bake baked) {
        return new Rig(skeleton, joints, clips, baked, notes);
    }

    public Optional<Notes> notes() {
        return Optional.ofNullable(notes);
    }

    public Rig withNotes(Notes declared) {
        return new Rig(skeleton, joints, clips, bake, declared);
    }

    private static void check(String owner, String kind, int index, List<?> among) {
        if (index < 0 || index >= among.size()) {
            throw new IllegalArgumentException(
                    "%s names %s %d, but there are %d".formatted(owner, kind, index, among.size()));
        }
    }
}
