package dev.colonnade.rig;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Matrix4x3f;

/** Where the bones of a {@link Pose} are in the mesh's space. Only those that are asked for, and those above them, are worked out. */
final class BoneMatrices {
    /** Of each bone in {@link #values}: its translation, and then its rotation and scale. */
    static final int BONE_FLOATS = 10;

    static final int ROTATION = 3;
    static final int SCALE = 7;

    private static final int MATRIX_FLOATS = Pose.MATRIX_FLOATS;

    private final float[] values;
    private final int[] parents;
    private final int[] jointBones;
    private final float[] inverseBinds;
    private final float[] local = new float[MATRIX_FLOATS];
    private final float[] inMesh;

    /** Which bones lack their present place in {@link #inMesh}. All below such a bone lack theirs too. */
    private final boolean[] stale;

    /** For each bone, the last that lies below it, or itself. */
    private final int[] lastBelow;

    private final int[] chain;

    /** The pose keeps writing {@code values}, and tells of it with {@link #moved}. */
    BoneMatrices(Rig rig, float[] values) {
        this.values = values;
        List<Bone> bones = rig.skeleton().bones();
        parents = bones.stream().mapToInt(Bone::parent).toArray();
        jointBones = rig.joints().stream().mapToInt(SkinJoint::bone).toArray();
        inverseBinds = new float[MATRIX_FLOATS * jointBones.length];
        for (int joint = 0; joint < jointBones.length; joint++) {
            new Matrix4x3f().set(rig.joints().get(joint).inverseBind()).get(inverseBinds, MATRIX_FLOATS * joint);
        }
        inMesh = new float[MATRIX_FLOATS * bones.size()];
        stale = new boolean[parents.length];
        chain = new int[parents.length];
        lastBelow = IntStream.range(0, parents.length).toArray();
        for (int bone = parents.length - 1; bone > 0; bone--) {
            if (parents[bone] >= 0) {
                lastBelow[parents[bone]] = Math.max(lastBelow[parents[bone]], lastBelow[bone]);
            }
        }
        allMoved();
    }

    void allMoved() {
        Arrays.fill(stale, true);
    }

    void moved(int bone) {
        stale[bone] = true;
        for (int next = bone + 1; next <= lastBelow[bone]; next++) {
            stale[next] |= parents[next] >= 0 && stale[parents[next]];
        }
    }

    Matrix4f matrix(int bone, Matrix4f result) {
        int links = 0;
        for (int up = Objects.checkIndex(bone, parents.length); up >= 0 && stale[up]; up = parents[up]) {
            chain[links++] = up;
        }
        while (links > 0) {
            place(chain[--links]);
        }
        float[] m = inMesh;
        int at = MATRIX_FLOATS * bone;
        return result.set(
                        m[at],
                        m[at + 1],
                        m[at + 2],
                        0,
                        m[at + 3],
                        m[at + 4],
                        m[at + 5],
                        0,
                        m[at + 6],
                        m[at + 7],
                        m[at + 8],
                        0,
                        m[at + 9],
                        m[at + 10],
                        m[at + 11],
                        1)
                .assume(Matrix4fc.PROPERTY_AFFINE);
    }

    int jointFloats() {
        return inverseBinds.length;
    }

    void writeJoints(float[] into, int at) {
        for (int bone = 0; bone < stale.length; bone++) {
            if (stale[bone]) {
                place(bone);
            }
        }
        for (int joint = 0; joint < jointBones.length; joint++) {
            multiply(
                    inMesh,
                    MATRIX_FLOATS * jointBones[joint],
                    inverseBinds,
                    MATRIX_FLOATS * joint,
                    into,
                    at + MATRIX_FLOATS * joint);
        }
    }

    /** Its parent must have its place. */
    private void place(int bone) {
        stale[bone] = false;
        compose(BONE_FLOATS * bone);
        if (parents[bone] < 0) {
            System.arraycopy(local, 0, inMesh, MATRIX_FLOATS * bone, MATRIX_FLOATS);
        } else {
            multiply(inMesh, MATRIX_FLOATS * parents[bone], local, 0, inMesh, MATRIX_FLOATS * bone);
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
        for (int row = 0; row < 3; row++) {
            float x = outer[a + row];
            float y = outer[a + 3 + row];
            float z = outer[a + 6 + row];
            into[at + row] = x * inner[b] + y * inner[b + 1] + z * inner[b + 2];
            into[at + 3 + row] = x * inner[b + 3] + y * inner[b + 4] + z * inner[b + 5];
            into[at + 6 + row] = x * inner[b + 6] + y * inner[b + 7] + z * inner[b + 8];
            into[at + 9 + row] = x * inner[b + 9] + y * inner[b + 10] + z * inner[b + 11] + outer[a + 9 + row];
        }
    }
}
