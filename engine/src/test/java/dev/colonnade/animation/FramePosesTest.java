package dev.colonnade.animation;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.mesh.source.MeshSource;
import dev.colonnade.render.Camera;
import dev.colonnade.render.CharacterDetail;
import dev.colonnade.render.Graphics;
import dev.colonnade.render.internal.frame.BakedPlay;
import dev.colonnade.render.internal.frame.Frame;
import dev.colonnade.render.internal.frame.InstanceBlock;
import dev.colonnade.render.internal.frame.Palettes;
import dev.colonnade.rig.Pose;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Scene;
import dev.colonnade.scene.Visibility;
import dev.colonnade.scene.internal.draw.SceneFrames;
import dev.colonnade.simulation.Migrations;
import dev.colonnade.simulation.SaveGame;
import dev.colonnade.simulation.Snapshot;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class FramePosesTest extends Puppets {
    private static final Position FAR = new Position(100, 0, 0);

    private SceneFrames frames;

    private void show(MeshSource model, Record... values) {
        open(model, values);
        Scene.of(simulation).setCamera(Camera.lookingAt(new Vector3f(), new Vector3f(0, 0, -1)));
        frames = new SceneFrames(simulation);
    }

    @Test
    void aFarEntityHasItsBakedPlayBeforeAnyStepAndAfterARestoreOrALoad() {
        show(MODEL, FAR, new FirstClip("walk"), ClipPlayback.at(0.5f, 1));
        assertThat(baked()).isEqualTo(new BakedPlay(2, 0.5f, 0, -1, 0, 0, 0, 0));
        step(5);
        Snapshot undrawn = simulation.snapshot();
        BakedPlay then = new BakedPlay(2, 0.125f, DT, -1, 0, 0, 0, 0);
        assertThat(baked()).isEqualTo(then);
        play(RUN.withFadeSeconds(0.5f));
        step(1);
        assertThat(baked()).isEqualTo(new BakedPlay(3, DT, DT, 2, 0.25f, DT, 0.75f, -0.25f));
        assertThat(frames.frame(1).palettes().size()).isZero();

        simulation.restore(undrawn);
        assertThat(baked()).isEqualTo(then);
        show(MODEL);
        simulation.load(SaveGame.of(undrawn, Migrations.NONE, Map.of()).running());
        assertThat(baked()).isEqualTo(then);
    }

    @Test
    void thePaletteAndTheBakedPlayShowOnePoseAtEveryMoment() {
        show(MODEL.withBakedClips("idle", "walk", "run", "Chop"));
        List<Cue> cues = List.of(
                WALK.withFadeSeconds(0.3f),
                RUN.withRate(-1.7f).withFadeSeconds(0.5f),
                CHOP.once().withRate(3),
                IDLE.withRate(5).withFadeSeconds(0.2f));
        for (int step = 0; step < 40; step++) {
            if (step % 5 == 0) {
                play(cues.get(step / 5 % cues.size()));
            }
            step(1);
            for (float moment : new float[] {0, 0.3f, 1}) {
                BakedPlay play = baked();
                float back = 1 - moment;
                float share = play.share() - play.shareAdvance() * back;
                float expected = (1 - share) * handOf(play.clip(), play.seconds() - play.advance() * back)
                        + (share > 0
                                ? share * handOf(play.otherClip(), play.otherSeconds() - play.otherAdvance() * back)
                                : 0);
                assertThat(drawnHands(moment).get(0f)).isCloseTo(expected, within(1e-4f));
            }
        }
    }

    @Test
    void aPaletteIsAtTheInterpolatedTimeRoundALoopAndStillOnceAClipHasEnded() {
        show(MODEL);
        play(WALK);
        step(8);
        assertThat(drawnHands(0.5f)).containsEntry(0f, 20.9375f);
        play(CHOP.once());
        step(9);
        assertThat(drawnHands(0.5f)).containsEntry(0f, 41f);
    }

    @Test
    void aDistantCrowdThatPlaysAnUnbakedClipIsWarnedOfOnce() {
        show(MODEL, FAR);
        simulation.spawnMany(Puppet.class, 1000, FAR, new FirstClip("Chop"));
        frames.frame(1);
        assertThat(warnings.messages()).isEmpty();

        play(CHOP);
        frames.frame(1);
        frames.frame(1);
        assertThat(warnings.messages())
                .singleElement()
                .asString()
                .contains("Over 1000", "Puppet", "AnimatedModel.withBakedClips");
    }

    @Test
    void whatABakeCannotShowIsPosedAtAnyDistance() {
        show(MODEL.withLayer("arms", "chest"), FAR, ClipLayers.DEFAULTS);
        assertThat(drawnHands(1)).isEmpty();
        play(CHOP);
        assertThat(drawnHands(1)).containsEntry(100f, 40f);
        play(IDLE);
        animator.animateLayer(puppet, "arms", WALK, 1);
        assertThat(drawnHands(1)).containsEntry(100f, 20f);
        animator.stopLayer(puppet, "arms", 0);
        assertThat(drawnHands(1)).isEmpty();

        show(plain(SKELETON, CLIPS), FAR);
        assertThat(drawnHands(1)).containsEntry(100f, 10f);
        simulation.set(puppet, new Visibility(false));
        assertThat(drawnHands(1)).isEmpty();
    }

    @Test
    void onlyTheNearestWithinReachArePosed() {
        show(MODEL, FAR);
        List<Integer> places = new ArrayList<>(IntStream.range(1, 3000).boxed().toList());
        Collections.shuffle(places, new Random(1));
        places.forEach(x -> simulation.spawn(Puppet.class, new Position(x, 0, 0), ClipPlayback.at(x / 4096f, 1)));
        Graphics graphics = Scene.of(simulation).graphics();
        assertThat(drawnHands(1)).hasSize(15);
        graphics.setCharacterDetail(new CharacterDetail(2000, 2000, 90));
        assertThat(drawnHands(1))
                .isEqualTo(IntStream.rangeClosed(1, 90)
                        .boxed()
                        .collect(Collectors.toMap(x -> (float) x, x -> 10 + x / 4096f)));
        graphics.setCharacterDetail(new CharacterDetail(2000, 2000, 0));
        assertThat(drawnHands(1)).isEmpty();
    }

    @Test
    void theSlotsRevisionChangesOnlyWithTheirColumn() {
        show(MODEL);
        long other = simulation.spawn(Puppet.class, FAR);
        long first = block().revision(Palettes.Slot.class);
        step(2);
        assertThat(block().revision(Palettes.Slot.class)).isEqualTo(first);
        long played = block().revision(BakedPlay.class);
        assertThat(block().revision(BakedPlay.class)).isEqualTo(played);

        simulation.set(other, new Position(1, 0, 0));
        long both = block().revision(Palettes.Slot.class);
        simulation.set(puppet, FAR);
        long second = block().revision(Palettes.Slot.class);
        assertThat(drawnHands(1)).containsOnlyKeys(1f);
        simulation.set(other, FAR);
        assertThat(block().columns(Palettes.Slot.class)).isNull();
        assertThat(List.of(first, both, second, block().revision(Palettes.Slot.class)))
                .doesNotHaveDuplicates();
    }

    @Test
    void aRiggedMeshWithNoAnimationStateIsLeftAtRest() {
        show(MODEL);
        simulation.despawn(puppet);
        Scene.of(simulation).draw(Prop.class, plain(SKELETON, CLIPS));
        simulation.spawn(Prop.class);
        assertThat(block().columns(BakedPlay.class)).isNull();
        assertThat(drawnHands(1)).isEmpty();
    }

    @Test
    void anAdjusterChangesWhatIsDrawnOfNearEntitiesAndNothingElse() {
        show(plain(SKELETON, CLIPS));
        simulation.spawn(Puppet.class, FAR);
        step(1);
        long hash = simulation.stateHash();
        PoseAdjuster reach = (entity, pose, _) -> {
            float before = pose.matrix(HAND, new Matrix4f()).m30();
            assertThat(bones.position(entity, "hand", new Vector3f()).x).isEqualTo(10.125f);
            pose.setTranslation(1, new Vector3f(before, 1, 0));
        };
        Subscription reaching = simulation.service(Animations.class).addAdjuster(reach);
        assertThat(drawnHands(0)).isEqualTo(Map.of(0f, 20f, 100f, 10f));
        assertThat(simulation.stateHash()).isEqualTo(hash);
        reaching.close();
        assertThat(drawnHands(0)).containsEntry(0f, 10f);
    }

    private InstanceBlock block() {
        return frames.frame(1).instances().getFirst();
    }

    private BakedPlay baked() {
        MemorySegment columns = block().columns(BakedPlay.class);
        long stride = InstanceBlock.COLUMN_STRIDE_BYTES;
        return new BakedPlay(
                columns.get(JAVA_INT, 0),
                columns.get(JAVA_FLOAT, stride),
                columns.get(JAVA_FLOAT, 2 * stride),
                columns.get(JAVA_INT, 3 * stride),
                columns.get(JAVA_FLOAT, 4 * stride),
                columns.get(JAVA_FLOAT, 5 * stride),
                columns.get(JAVA_FLOAT, 6 * stride),
                columns.get(JAVA_FLOAT, 7 * stride));
    }

    private static float handOf(int clip, float seconds) {
        float length = CLIPS.get(clip).seconds();
        float inside =
                seconds < 0 || seconds > length ? seconds - (float) Math.floor(seconds / length) * length : seconds;
        return List.of(40, 10, 20, 30).get(clip) + inside;
    }

    /** The hand's x in each palette, by the x of its entity. */
    private Map<Float, Float> drawnHands(float interpolation) {
        Frame frame = frames.frame(interpolation);
        Map<Float, Float> hands = new HashMap<>();
        for (InstanceBlock block : frame.instances()) {
            MemorySegment slots = block.columns(Palettes.Slot.class);
            for (int row = 0; slots != null && row < block.count(); row++) {
                int start = slots.getAtIndex(JAVA_INT, row);
                if (start > 0) {
                    hands.put(
                            block.current().get(JAVA_FLOAT, 9L * InstanceBlock.COLUMN_STRIDE_BYTES + 4L * row),
                            frame.palettes().floats()[start - 1 + HAND * Pose.MATRIX_FLOATS + 9]);
                }
            }
        }
        assertThat(frame.palettes().size()).isEqualTo(hands.size() * 5 * Pose.MATRIX_FLOATS);
        return hands;
    }
}
