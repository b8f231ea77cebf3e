package dev.colonnade.rig;

import java.nio.FloatBuffer;
import java.util.List;
import org.joml.Matrix4x3f;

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

    private static final int ROTATION = 3;
    private static final int SCALE = 7;
    private static final int BONE_FLOATS = 10;

    private final int[] parents;
    private final int[] jointBones;
    private final float[] inverseBinds;
    private final int firstWeight;
    private final float[] rest;

    /** Each bone's translation, rotation and scale, and then the weights. */
    private final float[] values;

    private final float[] local = new float[MATRIX_FLOATS];
    private final float[] inMesh;

    /** Starts at rest. */
    public Pose(Rig rig) {
        List<Bone> bones = rig.skeleton().bones();
        parents = bones.stream().mapToInt(Bone::parent).toArray();
        jointBones = rig.joints().stream().mapToInt(Joint::bone).toArray();
        inverseBinds = new float[MATRIX_FLOATS * jointBones.length];
        for (int joint = 0; joint < jointBones.length; joint++) {
            new Matrix4x3f().set(rig.joints().get(joint).inverseBind()).get(inverseBinds, MATRIX_FLOATS * joint);
        }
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
        inMesh = new float[MATRIX_FLOATS * bones.size()];
    }

    /** Becomes one of its rig's clips at a time. What the clip does not move is at rest. */
    public Pose sample(Clip clip, float seconds) {
        System.arraycopy(rest, 0, values, 0, rest.length);
        List<Track> tracks = clip.tracks();
        for (int i = 0; i < tracks.size(); i++) {
            tracks.get(i).sample(seconds, values, offsetOf(tracks.get(i)));
        }
        return this;
    }

    public int paletteFloats() {
        return inverseBinds.length + values.length - firstWeight;
    }

    public void writePalette(float[] into, int at) {
        placeBones();
        for (int joint = 0; joint < jointBones.length; joint++) {
            multiply(
                    inMesh,
                    MATRIX_FLOATS * jointBones[joint],
                    inverseBinds,
                    MATRIX_FLOATS * joint,
                    into,
                    at + MATRIX_FLOATS * joint);
        }
        System.arraycopy(values, firstWeight, into, at + inverseBinds.length, values.length - firstWeight);
    }

    private int offsetOf(Track track) {
        return switch (track.property()) {
            case TRANSLATION -> BONE_FLOATS * track.target();
            case ROTATION -> BONE_FLOATS * track.target() + ROTATION;
            case SCALE -> BONE_FLOATS * track.target() + SCALE;
            case WEIGHT -> firstWeight + track.target();
        };
    }

    private void placeBones() {
        for (int bone = 0; bone < parents.length; bone++) {
            compose(BONE_FLOATS * bone);
            if (parents[bone] < 0) {
                System.arraycopy(local, 0, inMesh, MATRIX_FLOATS * bone, MATRIX_FLOATS);
            } else {
                multiply(inMesh, MATRIX_FLOATS * parents[bone], local, 0, inMesh, MATRIX_FLOATS * bone);
            }
        }
    }

    private void compose(int at) {
        float x = values[at + ROTATION];
        float y = values[at + ROTATION + 1];
        float z = values[at + ROTATION + 2];
        float w = values[at + ROTATION + 3];
        setAxis(0, values[at + SCALE], 1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w));
        setAxis(3, values[at + SCALE + 1], 2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w));
        setAxis(6, values[at + SCALE + 2], 2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y));
        System.arraycopy(values, at, local, 9, 3);
    }

    private void setAxis(int at, float scale, float x, float y, float z) {
        local[at] = scale * x;
        local[at + 1] = scale * y;
        local[at + 2] = scale * z;
    }

    private static void multiply(float[] outer, int a, float[] inner, int b, float[] into, int at) {
        for (int column = 0; column < MATRIX_FLOATS; column += 3) {
            for (int row = 0; row < 3; row++) {
                into[at + column + row] = outer[a + row] * inner[b + column]
                        + outer[a + 3 + row] * inner[b + column + 1]
                        + outer[a + 6 + row] * inner[b + column + 2]
                        + (column == 9 ? outer[a + 9 + row] : 0);
            }
        }
    }
}
