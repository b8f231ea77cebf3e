package dev.colonnade.rig;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class PoseTest {
    private final Pose pose = new Pose(new Rig(
            new Skeleton(
                    List.of(Bone.at("arm", -1, 1, 0, 0), Bone.at("hand", 0, 0, 2, 0)),
                    List.of(new Skeleton.Morph("smile", 0.25f))),
            List.of(new SkinJoint(1, new Matrix4f())),
            List.of()));

    @Test
    void aBoneThatWasAskedForFollowsALaterChangeOfItsParent() {
        assertThat(pose.matrix(1, new Matrix4f())).isEqualTo(new Matrix4f().translation(1, 2, 0));

        pose.setTranslation(0, new Vector3f(5, 0, 0));

        assertThat(pose.matrix(1, new Matrix4f())).isEqualTo(new Matrix4f().translation(5, 2, 0));
    }

    @Test
    void aChangeReachesAllBelowItsBoneWhereLimbsAreListedByTurns() {
        List<Bone> bones = List.of(
                Bone.at("left", -1, 1, 0, 0),
                Bone.at("right", -1, -1, 0, 0),
                Bone.at("leftShin", 0, 0, 1, 0),
                Bone.at("rightShin", 1, 0, 1, 0),
                Bone.at("leftFoot", 2, 0, 0, 1));
        Pose legs = new Pose(new Rig(new Skeleton(bones, List.of()), List.of(), List.of()));
        assertThat(legs.matrix(4, new Matrix4f())).isEqualTo(new Matrix4f().translation(1, 1, 1));

        legs.setTranslation(0, new Vector3f(5, 0, 0));

        assertThat(legs.matrix(4, new Matrix4f())).isEqualTo(new Matrix4f().translation(5, 1, 1));
        assertThat(legs.matrix(3, new Matrix4f())).isEqualTo(new Matrix4f().translation(-1, 1, 0));
    }

    @Test
    void aMorphsWeightFollowsTheJointsInThePalette() {
        assertThat(pose.weight(0)).isEqualTo(0.25f);
        float[] palette = new float[pose.paletteFloats()];

        pose.setWeight(0, 0.75f);
        pose.writePalette(palette, 0);

        assertThat(palette).containsExactly(1, 0, 0, 0, 1, 0, 0, 0, 1, 1, 2, 0, 0.75f);
        assertThatIndexOutOfBoundsException().isThrownBy(() -> pose.setWeight(1, 0));
    }
}
