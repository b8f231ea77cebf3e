package dev.colonnade.gameplay.character.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.gameplay.TestGame;
import dev.colonnade.gameplay.character.BodyJoint;
import dev.colonnade.gameplay.character.Gaze;
import dev.colonnade.gameplay.character.anatomy.Anatomy;
import dev.colonnade.rig.Bone;
import dev.colonnade.rig.Rig;
import dev.colonnade.rig.Skeleton;
import dev.colonnade.rig.SkinJoint;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnatomyTest {
    /** Each rig is chains of bones. A chain's first bone is one of an earlier chain, and {@code ?} stands for both sides. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Left Right | m:Hips m:Spine m:Spine1 m:Spine2 m:Neck m:Head m:HeadTop_End, m:Hips m:?UpLeg m:?Leg m:?Foot m:?ToeBase m:?Toe_End, m:Spine2 m:?Shoulder m:?Arm m:?ForeArm m:?Hand m:?HandIndex1 | m:Hips m:Spine2 m:Neck m:Head m:LeftArm m:LeftForeArm m:LeftHand m:LeftUpLeg m:LeftLeg m:LeftFoot m:LeftToeBase
            l r | root ik_foot_root ik_foot_?, root pelvis spine_01 spine_03 neck_01 neck_02 head, pelvis thigh_? calf_? foot_? ball_?, thigh_? thigh_twist_01_?, spine_03 clavicle_? upperarm_? lowerarm_? hand_? | pelvis spine_03 neck_01 head upperarm_l lowerarm_l hand_l thigh_l calf_l foot_l ball_l
            L R | DEF-spine DEF-spine.001 DEF-spine.003 DEF-spine.004 DEF-spine.005 DEF-spine.006, DEF-spine DEF-pelvis.?, DEF-spine DEF-thigh.? DEF-thigh.?.001 DEF-shin.? DEF-shin.?.001 DEF-foot.? DEF-toe.?, DEF-spine.003 DEF-upper_arm.? DEF-upper_arm.?.001 DEF-forearm.? DEF-hand.? | DEF-spine DEF-spine.003 DEF-spine.004 DEF-spine.006 DEF-upper_arm.L DEF-forearm.L DEF-hand.L DEF-thigh.L DEF-shin.L DEF-foot.L DEF-toe.L
            L R | Door Hinge.? Handle.? Header Footer | ''
            """)
    void theUsualNamesAreKnown(String sides, String chains, String expected) {
        List<Bone> bones = new ArrayList<>();
        for (String chain : chains.split(", ", -1)) {
            for (String side : sides.split(" ", -1)) {
                int parent = -1;
                for (String name : chain.replace("?", side).split(" ", -1)) {
                    int known = new Skeleton(bones, List.of()).indexOf(name);
                    if (known < 0) {
                        bones.add(Bone.at(name, parent, 0, 0, 0));
                    }
                    parent = known < 0 ? bones.size() - 1 : known;
                }
            }
        }
        List<SkinJoint> joints = IntStream.range(0, bones.size())
                .mapToObj(bone -> new SkinJoint(bone, new Matrix4f()))
                .toList();
        assertThat(leftAndMiddle(new Rig(new Skeleton(bones, List.of()), joints, List.of())))
                .isEqualTo(expected);
    }

    @Test
    void theDataNamesAJoint(@TempDir Path folder) {
        TestGame.write(folder, "doll.glb", "");
        String yaml = """
                characterEntries:
                    doll.glb:
                        joints:
                            head: Detail
                            leftFoot: Fot.L
                """;
        try (Stage stage = new Stage(folder, yaml, _ -> {})) {
            stage.lookAt(Gaze.Layer.STORY, Gaze.Target.at(-50, 1, -50));
            assertThat(Stage.warnings(() -> stage.run(20)))
                    .singleElement()
                    .asString()
                    .contains("game.yaml:5", "Fot.L", "'Foot.L'");
            assertThat(stage.yaw("Detail")).isCloseTo(45, within(0.2));
            assertThat(stage.yaw("Head")).isZero();
        }
    }

    static String leftAndMiddle(Rig rig) {
        Anatomy anatomy = Anatomy.of(rig);
        return Stream.of(BodyJoint.values())
                .filter(joint -> !joint.name().startsWith("RIGHT") && anatomy.bone(joint) >= 0)
                .map(joint -> rig.skeleton().bones().get(anatomy.bone(joint)).name())
                .collect(Collectors.joining(" "));
    }
}
