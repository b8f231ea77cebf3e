package dev.colonnade.animation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.animation.AnimationEvents.Kind;
import dev.colonnade.animation.model.AnimatedModel;
import dev.colonnade.animation.model.AnimatedModel.Point;
import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.Step;
import dev.colonnade.render.internal.frame.BakedPlay;
import dev.colonnade.rig.Clip;
import dev.colonnade.scene.PositionRef;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.internal.draw.SceneFrames;
import dev.colonnade.simulation.History;
import dev.colonnade.simulation.Migrations;
import dev.colonnade.simulation.SaveGame;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** A crowd that uses everything at once. */
class CrowdStateTest extends Puppets {
    private static final Cue[] CUES = {
        WALK.withFadeSeconds(0.3f),
        RUN.withRate(-1.3f).withFadeSeconds(0.7f),
        Cue.of("pace"),
        Cue.of("Turn"),
        Cue.of("Nap")
    };

    @Component
    record Whim(float speed, int footsteps) {}

    interface Whims {
        @EachEntity
        static void wander(WhimRef whim, PositionRef position, GameRandom random, Step step) {
            whim.speed(random.chance(0.1) ? random.between(0, 5) : whim.speed());
            position.x(position.x() + (step.tick() / 16 % 2 == 0 ? 1 : -1) * whim.speed() * step.dt());
        }

        @EachEntity
        static void fidget(
                ClipPlaybackRef playback,
                ClipLayersRef layers,
                BlendPointRef point,
                GameRandom random,
                @Reads Animations animations) {
            if (random.chance(0.3)) {
                animations.play(playback, CUES[random.wholeBetween(0, 4)]);
                animations.play(
                        layers,
                        random.chance(0.5) ? "arms" : "sway",
                        CUES[random.wholeBetween(0, 3)],
                        random.nextFloat());
                point.x(random.nextFloat());
            }
        }

        @EachStep
        static void count(ClipEventEvents events, WhimEditor whims, @Reads Bones bones) {
            for (int i = 0; i < events.eventCount(); i++) {
                long entity = events.entity(i);
                whims.footsteps(entity, whims.footsteps(entity) + (bones.has(entity, "hand") ? 1 : 0));
            }
        }
    }

    private static AnimatedModel everything(List<Clip> clips) {
        Clip turn = new Clip(
                "Turn", List.of(moving(1, 1, 0, 1, 0, 0, 1, 1), turning(1, 1, Rotation.DEFAULTS, Rotation.aroundY(3))));
        return model(Stream.concat(clips.stream(), Stream.of(turn)).toList())
                .withEvent("walk", 0.3f, Kind.FOOT_L, "")
                .withEvent("run", 0.1f, Kind.FOOT_R, "")
                .withLayer("arms", "chest")
                .withAdditiveLayer("sway")
                .withBlend("pace", new Point("walk", 0), new Point("run", 1))
                .withRootMotion("hips", "Turn");
    }

    private void crowd(int threads, int size) {
        open(everything(CLIPS), builder -> builder.threads(threads).systems(Whims.class));
        simulation.spawnMany(Puppet.class, size, new Whim(0, 0), Gait.DEFAULTS);
        for (int i = 0; i < size / 3; i++) {
            puppet = simulation.spawn(
                    Puppet.class, new Whim(0, 0), ClipLayers.DEFAULTS, new BlendPoint(0, 0), RootMotion.DEFAULTS);
            simulation.setParent(simulation.spawn(Prop.class, Attachment.to("hand")), puppet);
        }
    }

    @Test
    void theStateIsTheSameOnAnyThreadsDrawnOrNot() {
        crowd(1, 6600);
        step(20);
        long alone = simulation.stateHash();
        assertThat(simulation.get(puppet, Whim.class).footsteps()).isPositive();

        crowd(4, 6600);
        SceneFrames frames = new SceneFrames(simulation);
        for (int i = 0; i < 20; i++) {
            frames.frame(0.5f);
            step(1);
        }
        assertThat(simulation.systems().workers()).isNotEmpty();
        assertThat(simulation.stateHash()).isEqualTo(alone);
    }

    @Test
    void aRollbackComesToTheSameState() {
        crowd(1, 300);
        History history = simulation.keepHistory(10);
        step(20);
        long straight = simulation.stateHash();
        history.rollBack(9);
        assertThat(simulation.stateHash()).isEqualTo(straight);
    }

    @Test
    void aSaveGoesOnExactlyEvenAfterTheClipsAreReordered() throws IOException {
        crowd(1, 300);
        step(11);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        SaveGame.of(simulation.snapshot(), Migrations.NONE, Map.of()).write(file);
        step(11);
        long straight = simulation.stateHash();

        open(everything(CLIPS.reversed()), builder -> builder.systems(Whims.class));
        simulation.load(
                SaveGame.read(new ByteArrayInputStream(file.toByteArray())).running());
        step(11);
        assertThat(simulation.stateHash()).isEqualTo(straight);
    }

    @Test
    void aSavedClipThatTheModelHasLostPlaysIdleWithAWarning() {
        open(MODEL, new FirstClip("Chop"));
        step(1);
        SaveGame save = SaveGame.of(simulation.snapshot(), Migrations.NONE, Map.of());
        open(model(CLIPS.subList(1, 4)));
        simulation.load(save.running());
        step(2);
        assertThat(hand()).isEqualTo(10.375f);
        assertThat(warnings.messages())
                .containsExactly(
                        "The model of Puppet lacks a clip that its saved state names, so it plays its idle clip.");
    }

    @Test
    void spawningAndDespawningMakeNoGarbage() {
        open(MODEL);
        assertThat(leastGarbage(60, () -> {
                    long passer = simulation.spawn(Puppet.class);
                    simulation.step();
                    simulation.despawn(passer);
                }))
                .isZero();
    }

    @Test
    void steadyStepsFramesAndQueriesMakeNoGarbage() {
        crowd(1, 1200);
        SceneFrames frames = new SceneFrames(simulation);
        Vector3f hand = new Vector3f();
        assertThat(leastGarbage(60, () -> {
                    for (int i = 0; i < 5; i++) {
                        simulation.step();
                        frames.frame(0.5f).instances().getFirst().columns(BakedPlay.class);
                        bones.position(puppet, "hand", hand);
                    }
                }))
                .isZero();
    }
}
