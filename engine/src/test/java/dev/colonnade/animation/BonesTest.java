package dev.colonnade.animation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.colonnade.animation.model.AnimatedModel;
import dev.colonnade.ecs.Commands;
import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.With;
import dev.colonnade.rig.Clip;
import dev.colonnade.rig.Pose;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.PositionRef;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.Scale;
import dev.colonnade.scene.Vector3;
import dev.colonnade.scene.WorldTransforms;
import dev.colonnade.scene.internal.draw.SceneFrames;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class BonesTest extends Puppets {
    private static final Rotation QUARTER = Rotation.aroundY((float) Math.PI / 2);
    private static final Vector3f TWICE = new Vector3f(2);
    private static final AnimatedModel TURNING = model(List.of(
            new Clip("Idle", List.of(turning(2, 0.5f, Rotation.DEFAULTS, QUARTER), moving(0, 1, 0, 0, 0, 0, 8, 0)))));

    @Component
    record Seen(float x) {}

    interface Watching {
        /** It has already changed the clip by the time that it looks. */
        @EachEntity
        static void look(
                long entity, SeenRef seen, ClipPlaybackRef playback, @Reads Bones bones, @Reads Animations animations) {
            animations.play(playback, RUN.withFadeSeconds(1));
            seen.x(bones.position(entity, "hand", new Vector3f()).x);
        }
    }

    interface Breeding {
        @EachStep
        static void breed(Commands commands) {
            commands.spawn(Puppet.class);
        }

        @EachEntity
        @With(Puppet.class)
        static void look(long entity, PositionRef position, @Reads Bones bones) {
            position.y(bones.has(entity, "hand") ? 1 : -1);
        }
    }

    @Test
    void aBoneIsFoundInTheModelAndInTheWorld() {
        open(TURNING, new Position(5, 0, 0), QUARTER, new Scale(2, 2, 2));
        step(4);
        assertNear(bones.matrixInModel(puppet, "hand", new Matrix4f()).getTranslation(new Vector3f()), 0, 5.5f, -1);
        assertNear(bones.position(puppet, "hand", new Vector3f()), 3, 11, 0);
        assertNear(bones.matrix(puppet, "hand", new Matrix4f()).transformDirection(new Vector3f(1, 0, 0)), -2, 0, 0);
    }

    @Test
    void anotherRendererGetsTheAdjustedPoseBetweenTwoStepsWithoutGarbage() {
        open(MODEL);
        step(2);
        simulation.service(Animations.class).addAdjuster((_, pose, _) -> pose.setScale(HAND, TWICE));

        Pose pose = bones.drawnPose(puppet, 0.5f);

        assertNear(pose.translation(HAND, new Vector3f()), 10 + 1.5f * DT, 0, 0);
        assertNear(pose.scale(HAND, new Vector3f()), 2, 2, 2);
        assertThat(leastGarbage(5, () -> bones.drawnPose(puppet, 0.5f))).isZero();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> bones.drawnPose(simulation.spawn(Prop.class), 1))
                .withMessageContaining("has no bones");
    }

    @Test
    void aSystemGetsThePoseFromTheStartOfTheStepWithItsFadeBlendAndLayers() {
        open(
                MODEL.withLayer("a", "leg")
                        .withAdditiveLayer("b")
                        .withLayer("c", "hand")
                        .withBlend("mix", new AnimatedModel.Point("idle", 0, 0), new AnimatedModel.Point("Chop", 1, 2)),
                builder -> builder.systems(Watching.class));
        simulation.spawnMany(Puppet.class, 1500, new Seen(0), new BlendPoint(0, 0), ClipLayers.DEFAULTS);
        puppet = simulation.spawn(
                Puppet.class, new Seen(0), new BlendPoint(0.2f, 0.7f), ClipLayers.DEFAULTS, new FirstClip("mix"));
        List.of("a", "b", "c")
                .forEach(layer ->
                        animator.animateLayer(puppet, layer, WALK.withRate(1.3f).withFadeSeconds(2), 0.7f));
        for (int i = 0; i < 6; i++) {
            simulation.despawn(simulation.find("stage-" + (i + 1)));
            simulation.set(puppet, new Position(i, 0, 0));
            float before = hand() + i;
            step(1);
            assertThat(simulation.get(puppet, Seen.class).x()).isEqualTo(before);
        }
        assertThat(playback().fade().share())
                .as("The system's cue took effect in its own step")
                .isEqualTo(0.25f);
    }

    @Test
    void anEntityHasNoBonesAndNoTimePassesForItInTheStepOfItsSpawn() {
        open(MODEL, builder -> builder.systems(Breeding.class));
        step(1);
        puppet = simulation.find("stage-1");
        assertThat(simulation.get(puppet, Position.class).y()).isEqualTo(-1);
        assertThat(hand()).isEqualTo(10);
        step(1);
        assertThat(simulation.get(puppet, Position.class).y()).isEqualTo(1);
        assertThat(hand()).isEqualTo(10.125f);
    }

    @Test
    void aWrongBoneOrEntityIsNamed() {
        open(MODEL);
        assertThat(bones.has(puppet, "hnad")).isFalse();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> xOf("hnad"))
                .withMessage("stage-1 has no bone 'hnad'. Did you mean 'hand'?");
        puppet = simulation.spawn(Prop.class);
        assertThatIllegalArgumentException().isThrownBy(this::hand).withMessageStartingWith("stage-2 has no bones");
    }

    @Test
    void aPropFollowsItsBoneInTheSameStepWithItsOffset() {
        open(TURNING, new Position(5, 0, 0));
        long prop = attach(Attachment.to("hand", new Vector3(2, 0, 0), QUARTER));
        step(4);
        Matrix4f world = simulation.service(WorldTransforms.class).matrix(prop, new Matrix4f());
        assertNear(world.getTranslation(new Vector3f()), 5, 5.5f, -3);
        assertNear(world.transformDirection(new Vector3f(1, 0, 0)), -1, 0, 0);
    }

    @Test
    void aPropAppearsOnItsBoneAndIsThenInterpolatedWithIt() {
        open(MODEL);
        SceneFrames frames = new SceneFrames(simulation);
        long prop = attach(Attachment.to("hand"));
        frames.frame(0);
        WorldTransforms transforms = simulation.service(WorldTransforms.class);
        step(1);
        assertNear(transforms.drawnPosition(prop, 0, new Vector3f()), 10.125f, 1.5f, 0);
        step(1);
        assertNear(transforms.drawnPosition(prop, 0.5f, new Vector3f()), 10.1875f, 1.5f, 0);
    }

    @Test
    void aPropWithAWrongBoneOrNoParentStaysWhereItIs() {
        open(MODEL);
        long wrong = attach(Attachment.to("hands"));
        long orphan = simulation.spawn(Prop.class, Attachment.to("hand"));
        step(3);
        assertThat(List.of(simulation.get(wrong, Position.class), simulation.get(orphan, Position.class)))
                .containsOnly(new Position(0, 0, 0));
        assertThat(warnings.messages())
                .containsExactly(
                        "The model of Puppet has no bone 'hands', so what is attached to it stays where it is. Did you mean 'hand'?");
    }

    private long attach(Attachment attachment) {
        long prop = simulation.spawn(Prop.class, attachment);
        simulation.setParent(prop, puppet);
        return prop;
    }
}
