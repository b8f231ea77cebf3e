package dev.colonnade.samples.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.animation.Animated;
import dev.colonnade.animation.AnimationEvents.Kind;
import dev.colonnade.animation.Animations;
import dev.colonnade.animation.AnimatorOps;
import dev.colonnade.animation.Attachment;
import dev.colonnade.animation.Bones;
import dev.colonnade.animation.ClipEndView;
import dev.colonnade.animation.ClipLayers;
import dev.colonnade.animation.ClipPlayback;
import dev.colonnade.animation.ClipPlaybackRef;
import dev.colonnade.animation.Cue;
import dev.colonnade.animation.Gait;
import dev.colonnade.animation.RootMotion;
import dev.colonnade.animation.model.AnimatedModel;
import dev.colonnade.animation.model.AnimatedModel.Point;
import dev.colonnade.asset.AssetRoots;
import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Reads;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Shapes;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.physics.CharacterController;
import dev.colonnade.physics.Physics;
import dev.colonnade.physics.StaticCollider;
import dev.colonnade.physics.shape.Part;
import dev.colonnade.physics.shape.Shape;
import dev.colonnade.rig.Bone;
import dev.colonnade.rig.Clip;
import dev.colonnade.rig.Rig;
import dev.colonnade.rig.Skeleton;
import dev.colonnade.rig.Track;
import dev.colonnade.samples.mannequin.Mannequin;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.simulation.Simulation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The code of the page on animation. */
class AnimationPageTest {
    @EntityClass(components = {Gait.class, ClipLayers.class})
    interface Sentry extends Animated {
        AnimatedModel MESH = AnimatedModel.of(new Mannequin())
                .withRole("greet", "Wave")
                .withEvent("walk", 0.25f, Kind.FOOT_L, "")
                .withLayer("arm", "UpperArm.R")
                .withBlend("pace", new Point("idle", 0), new Point("walk", 1.4f), new Point("run", 3.8f));
        Gait GAIT = Gait.of(1.4f, 3.8f);
    }

    @Component
    record Startled(boolean now) {}

    interface Reactions {
        Cue JUMP = Cue.of("jump").once().withFadeSeconds(0.1f);

        @EachEntity
        static void start(StartledRef startled, ClipPlaybackRef playback, @Reads Animations animations) {
            if (startled.now()) {
                animations.play(playback, JUMP);
                startled.now(false);
            }
        }
    }

    @EntityClass
    interface Torch extends SceneEntity {}

    @EntityClass(behaviors = CharacterController.class, components = RootMotion.class)
    interface Glider extends Animated {}

    @AutoClose
    private final Engine engine = Engine.builder(Simulation.builder("keep")
                    .entityClasses(Sentry.class, Torch.class, Glider.class)
                    .systems(Reactions.class))
            .display(Display.NONE)
            .open();

    private final Simulation simulation = engine.simulation();

    @Test
    void aSentryWavesTheTorchThatItHolds() {
        long sentry = simulation.spawn(Sentry.class);
        simulation
                .access(AnimatorOps.class)
                .animateLayer(sentry, "arm", Cue.of("greet").once(), 1);

        run(45);

        long torch = simulation.spawn(Torch.class, Attachment.to("Hand.R"));
        simulation.setParent(torch, sentry);
        simulation.step();
        Vector3f hand = simulation.service(Bones.class).position(sentry, "Hand.R", new Vector3f());

        assertThat(hand.y).isGreaterThan(1.3f);
        assertThat(simulation.get(torch, Position.class)).isEqualTo(new Position(hand.x, hand.y, hand.z));
    }

    @Test
    void aStartledSentryJumpsOnceAndThenIdles() {
        List<String> ended = new ArrayList<>();
        engine.bus().trace(ClipEndView.class, end -> ended.add(end.clip()));
        long sentry = simulation.spawn(Sentry.class, new Startled(true));
        run(90);

        assertThat(ended).containsExactly("jump");
        assertThat(simulation.access(AnimatorOps.class).isAnimating(sentry, Cue.of("idle")))
                .isTrue();
    }

    @Test
    void aLevelFileNamesTheFirstClip(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("yard.gltf"), """
                {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"extras": {"spawn": "gate"}}]}""");
        Files.writeString(folder.resolve("yard.yaml"), """
                name: Yard
                scene: yard.gltf
                spawns:
                    gate:
                        entity: Sentry
                        config: { firstClip: Wave, clipPlayback: { rate: 2, seconds: 0.5, loop: false } }
                """);
        try (Engine game = Engine.builder(Simulation.builder("game").entityClasses(Sentry.class))
                .assets(AssetRoots.folder(folder))
                .display(Display.NONE)
                .open()) {
            game.levels().register("yard.yaml");
            game.levels().await(game.levels().transition("Yard"));
            Simulation yard = game.simulation();
            yard.step();

            ClipPlayback playback = yard.get(yard.find("Yard-1"), ClipPlayback.class);
            assertThat(playback.clip()).isEqualTo(Cue.of("Wave").key());
            assertThat(playback.seconds()).isCloseTo(0.5f + 2 * yard.tick() / 60f, within(1e-5f));
            assertThat(playback.loop()).isFalse();
        }
    }

    @Test
    void rootMotionWalksACharacterUpToAWall() {
        Track forwards =
                new Track(0, Track.Property.TRANSLATION, Track.Interpolation.LINEAR, new float[] {0, 1}, new float[] {
                    0, 0, 0, 0, 0, -2
                });
        Rig rig = new Rig(
                new Skeleton(List.of(Bone.at("Root", -1, 0, 0, 0)), List.of()),
                List.of(),
                List.of(new Clip("Glide", List.of(forwards))));
        Mesh mesh = Mesh.of(Shapes.box(1, 1, 1), Material.of(Color.WHITE)).withRig(rig);
        engine.scene().draw(Glider.class, AnimatedModel.of(MeshConfig.of(mesh)).withRootMotion("Root"));
        Physics physics = simulation.service(Physics.class);
        physics.place(StaticCollider.of(Part.at(new Shape.Box(40, 1, 40), 0, -0.5f, 0)));
        physics.place(StaticCollider.of(Part.at(new Shape.Box(40, 9, 1), 0, 0, -3.5f)));
        long glider = simulation.spawn(Glider.class, new Position(0, 0.9f, 0));

        run(60);
        assertThat(simulation.get(glider, Position.class).z()).isCloseTo(-2, within(0.05f));
        run(90);
        assertThat(simulation.get(glider, Position.class).z()).isBetween(-3f, -2.4f);
    }

    private void run(int steps) {
        for (int step = 0; step < steps; step++) {
            simulation.step();
        }
    }
}
