package dev.colonnade.rig;

import static dev.colonnade.rig.BoneMatrices.BONE_FLOATS;
import static dev.colonnade.rig.BoneMatrices.ROTATION;
import static dev.colonnade.rig.BoneMatrices.SCALE;

import java.nio.FloatBuffer;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A transform for each bone of a rig, and its morph weights. It is scratch space for one thread: it makes no garbage, and
 * gives the same bits on every machine.
 *
 * <p>Its <i>palette</i> is all that vertices need of it: a matrix for each joint, and then the morph weights.
 *
 * <pre>
 * float   0  1  2   3  4  5   6  7  8   9  10  11   12 ...     12 * joints ...
 *         x axis    y axis    z axis    translation  joint 1    weights
 * </pre>
 */
public final class Pose {
    /** In each matrix of a palette. */
    public static final int MATRIX_FLOATS = 12;

    private final Rig rig;
    private final int firstWeight;
    private final float[] rest;

    /** Each bone's translation, rotation and scale, and then the weights. */
    private final float[] values;

    private final BoneMatrices matrices;
    private final float[] sampled = new float[4];
    private final float[] reference = new float[4];

    /** Starts at rest. */
    public Pose(Rig rig) {
        this.rig = rig;
        List<Bone> bones = rig.skeleton().bones();
        firstWeight = BONE_FLOATS * bones.size();
        FloatBuffer atRest =
                FloatBuffer.allocate(firstWeight + rig.skeleton().morphs().size());
        for (Bone bone : bones) {
            atRest.put(bone.translation().x())
                    .put(bone.translation().y())
                    .put(bone.translation().z());
            atRest.put(bone.rotation().x())
                    .put(bone.rotation().y())
                    .put(bone.rotation().z())
                    .put(bone.rotation().w());
            atRest.put(bone.scale().x()).put(bone.scale().y()).put(bone.scale().z());
        }
        rig.skeleton().morphs().forEach(morph -> atRest.put(morph.weight()));
        rest = atRest.array();
        values = rest.clone();
        matrices = new BoneMatrices(rig, values);
    }

    /** Becomes one of its rig's clips at a time. What the clip does not move is at rest. */
    public Pose sample(Clip clip, float seconds) {
        System.arraycopy(rest, 0, values, 0, rest.length);
        List<Track> tracks = clip.tracks();
        for (int i = 0; i < tracks.size(); i++) {
            tracks.get(i).sample(seconds, values, offsetOf(tracks.get(i)));
        }
        matrices.allMoved();
        return this;
    }

    /** Moves a share of the way, from 0 to 1, to another pose of its rig. */
    public Pose mix(Pose other, float share) {
        for (int at = 0; at < firstWeight; at += BONE_FLOATS) {
            approach(at, 3, other.values, at, share);
            turnTowards(at + ROTATION, other.values, at + ROTATION, share);
            approach(at + SCALE, 3, other.values, at + SCALE, share);
        }
        approach(firstWeight, values.length - firstWeight, other.values, firstWeight, share);
        matrices.allMoved();
        return this;
    }

    /** Moves a share of the way to a clip at a time, in what that clip moves: its morph weights, and those of its bones in the mask. */
    public Pose overlay(Clip clip, float seconds, float share, BitSet mask) {
        for (int i = 0; i < clip.tracks().size(); i++) {
            Track track = clip.tracks().get(i);
            if (isIn(track, mask)) {
                track.sample(seconds, sampled, 0);
                if (track.property() == Track.Property.ROTATION) {
                    turnTowards(offsetOf(track), sampled, 0, share);
                } else {
                    approach(offsetOf(track), track.property().floats(), sampled, 0, share);
                }
            }
        }
        matrices.allMoved();
        return this;
    }

    /** Like {@link #overlay}, but adds a share of how the clip differs from its start, or from rest if it only holds a pose. */
    public Pose add(Clip clip, float seconds, float share, BitSet mask) {
        for (int i = 0; i < clip.tracks().size(); i++) {
            Track track = clip.tracks().get(i);
            if (isIn(track, mask)) {
                track.sample(seconds, sampled, 0);
                if (clip.seconds() > 0) {
                    track.sample(0, reference, 0);
                } else {
                    System.arraycopy(
                            rest,
                            offsetOf(track),
                            reference,
                            0,
                            track.property().floats());
                }
                addDifference(track.property(), offsetOf(track), share);
            }
        }
        matrices.allMoved();
        return this;
    }

    public Rig rig() {
        return rig;
    }

    public Skeleton skeleton() {
        return rig.skeleton();
    }

    /** Stores a bone's translation from its parent in {@code result}, and returns that. */
    public Vector3f translation(int bone, Vector3f result) {
        int at = offsetOf(bone);
        return result.set(values[at], values[at + 1], values[at + 2]);
    }

    /** Like {@link #translation}. */
    public Quaternionf rotation(int bone, Quaternionf result) {
        int at = offsetOf(bone) + ROTATION;
        return result.set(values[at], values[at + 1], values[at + 2], values[at + 3]);
    }

    /** Like {@link #translation}. */
    public Vector3f scale(int bone, Vector3f result) {
        int at = offsetOf(bone) + SCALE;
        return result.set(values[at], values[at + 1], values[at + 2]);
    }

    public void setTranslation(int bone, Vector3fc translation) {
        set(bone, 0, translation.x(), translation.y(), translation.z());
    }

    /** The quaternion may have any length. */
    public void setRotation(int bone, Quaternionfc rotation) {
        set(bone, ROTATION, rotation.x(), rotation.y(), rotation.z());
        values[offsetOf(bone) + ROTATION + 3] = rotation.w();
        Quaternions.normalize(values, offsetOf(bone) + ROTATION);
    }

    public void setScale(int bone, Vector3fc scale) {
        set(bone, SCALE, scale.x(), scale.y(), scale.z());
    }

    /** The weight of one of {@link Skeleton#morphs}. */
    public float weight(int morph) {
        return values[firstWeight + Objects.checkIndex(morph, values.length - firstWeight)];
    }

    public void setWeight(int morph, float weight) {
        values[firstWeight + Objects.checkIndex(morph, values.length - firstWeight)] = weight;
    }

    /** Stores a bone's transform in the mesh's own space in {@code result}, and returns that. */
    public Matrix4f matrix(int bone, Matrix4f result) {
        return matrices.matrix(bone, result);
    }

    /** The length of its palette. */
    public int paletteFloats() {
        return matrices.jointFloats() + values.length - firstWeight;
    }

    /** Writes its palette from an index on. */
    public void writePalette(float[] into, int at) {
        matrices.writeJoints(into, at);
        System.arraycopy(values, firstWeight, into, at + matrices.jointFloats(), values.length - firstWeight);
    }

    private int offsetOf(Track track) {
        return switch (track.property()) {
            case TRANSLATION -> BONE_FLOATS * track.target();
            case ROTATION -> BONE_FLOATS * track.target() + ROTATION;
            case SCALE -> BONE_FLOATS * track.target() + SCALE;
            case WEIGHT -> firstWeight + track.target();
        };
    }

    private int offsetOf(int bone) {
        return BONE_FLOATS * Objects.checkIndex(bone, firstWeight / BONE_FLOATS);
    }

    private static boolean isIn(Track track, BitSet mask) {
        return track.property() == Track.Property.WEIGHT || mask.get(track.target());
    }

    private void set(int bone, int property, float x, float y, float z) {
        int at = offsetOf(bone) + property;
        values[at] = x;
        values[at + 1] = y;
        values[at + 2] = z;
        matrices.moved(bone);
    }

    private void approach(int at, int floats, float[] goal, int from, float share) {
        for (int i = 0; i < floats; i++) {
            values[at + i] += share * (goal[from + i] - values[at + i]);
        }
    }

    private void turnTowards(int at, float[] goal, int from, float share) {
        Quaternions.slerp(values, at, goal, from, share, values, at);
        Quaternions.normalize(values, at);
    }

    private void addDifference(Track.Property property, int at, float share) {
        if (property == Track.Property.ROTATION) {
            // With its w negated, a quaternion is the opposite turn.
            reference[3] = -reference[3];
            Quaternions.multiply(reference, 0, sampled, 0, sampled, 0);
            Quaternions.multiply(values, at, sampled, 0, sampled, 0);
            turnTowards(at, sampled, 0, share);
        } else {
            for (int i = 0; i < property.floats(); i++) {
                values[at + i] += share * (sampled[i] - reference[i]);
            }
        }
    }
}
