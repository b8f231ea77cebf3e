package dev.colonnade.rig;

import java.util.List;
import java.util.Objects;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Matrix4x3f;

/** Where the bones of a {@link Pose} are in the mesh's space. Only those that are asked for, and those before them, are worked out. */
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

    /** How many of the first bones have their present place in {@link #inMesh}. */
    private int placed;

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
    }

    /** This bone has changed, and so may all after it. */
    void moved(int bone) {
        placed = Math.min(placed, bone);
    }

    Matrix4f matrix(int bone, Matrix4f result) {
        placeBones(Objects.checkIndex(bone, parents.length) + 1);
        result.identity();
        for (int i = 0; i < MATRIX_FLOATS; i++) {
            result.set(i / 3, i % 3, inMesh[MATRIX_FLOATS * bone + i]);
        }
        return result.assume(Matrix4fc.PROPERTY_AFFINE);
    }

    int jointFloats() {
        return inverseBinds.length;
    }

    void writeJoints(float[] into, int at) {
        placeBones(parents.length);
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

    private void placeBones(int count) {
        for (; placed < count; placed++) {
            int bone = placed;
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
