package dev.colonnade.openal.game;

import static dev.colonnade.openal.game.Studio.HIGH;
import static dev.colonnade.openal.game.Studio.LOW;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.colonnade.audio.AudioEngine;
import dev.colonnade.audio.Playback;
import dev.colonnade.audio.SoundBehavior;
import dev.colonnade.audio.SoundBehaviorOps;
import dev.colonnade.audio.SoundConfig;
import dev.colonnade.audio.SoundCues;
import dev.colonnade.audio.SoundState;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.SimulationView;
import dev.colonnade.ecs.Step;
import dev.colonnade.ecs.Writes;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnUpdate;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.render.internal.RenderBackend;
import dev.colonnade.scene.OnMeshLoaded;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.PositionRef;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.simulation.History;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.simulation.Snapshot;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class EntitySoundsTest {
    private static final SoundConfig HUM =
            SoundConfig.of("low.wav").withLoop(true).withSpatial(true);
    private static final SoundConfig BLIP = SoundConfig.of("blip.wav");
    private static final SoundState BOTH = new SoundState(Map.of("hum", HUM, "ring", SoundConfig.of("high.wav")));

    @EntityClass(behaviors = SoundBehavior.class)
    interface Radio extends SceneEntity {}

    @EntityClass(behaviors = SoundBehavior.class)
    interface Narrator {}

    @EntityClass(behaviors = {SoundBehavior.class, Ticking.class})
    interface Clock extends SceneEntity {}

    @Behavior
    static final class Ticking {
        @OnMeshLoaded
        void chime(SoundBehaviorOps sounds, Self self) {
            sounds.play(self.entity(), "ring");
        }

        @OnUpdate
        void tick(Step step, PositionRef position, Self self, SimulationView simulation, @Writes SoundCues sounds) {
            position.x(position.x() + 0.01f);
            if (step.tick() % 20 == 10) {
                sounds.playAt(BLIP, -1, 0, 0);
                simulation.spawn(Radio.class, SoundState.of("pop", BLIP.withWhen(SoundConfig.When.ALWAYS)));
            } else if (step.tick() == 75) {
                self.despawn();
            }
        }
    }

    @RegisterExtension
    final Studio studio = new Studio();

    private final SimulationBuilder game =
            Simulation.builder("house").entityClasses(Radio.class, Narrator.class, Clock.class);
    private Simulation simulation;
    private SoundBehaviorOps ops;

    @BeforeEach
    void open() {
        studio.open(game);
        simulation = studio.engine.simulation();
        ops = simulation.access(SoundBehaviorOps.class);
    }

    @Test
    void allEntitiesFallSilentAtOnceAndOtherSoundsPlayOn() {
        long radio = simulation.spawn(Radio.class, new Position(-1, 0, 0), BOTH);
        simulation.spawn(Radio.class, new Position(2, 0, 0), BOTH);
        studio.audio
                .createSound("wind", SoundConfig.of("high.wav").withLoop(true))
                .play();
        assertThat(studio.listen().tone(LOW)).isGreaterThan(0.01);

        simulation.service(SoundCues.class).stopEntitySounds();
        Heard heard = studio.listen();
        assertThat(heard.tone(LOW)).isLessThan(1e-4);
        assertThat(heard.tone(HIGH)).isGreaterThan(0.15);

        ops.play(radio, "hum");
        assertThat(studio.listen().tone(LOW)).isGreaterThan(0.01);
    }

    @Test
    void aLoopStartsByItselfFollowsItsEntityAndEndsWithIt() {
        long cart = simulation.spawn(Radio.class, new Position(-3, 0, 0));
        long radio = simulation.spawn(Radio.class, new Position(1, 0, 0), BOTH);
        simulation.setParent(radio, cart);
        Heard heard = studio.listen();
        assertThat(heard.leftOverRight(LOW)).isGreaterThan(3);
        assertThat(heard.tone(HIGH)).isLessThan(1e-4);

        simulation.set(cart, new Position(3, 0, 0));
        assertThat(studio.listen().leftOverRight(LOW)).isLessThan(1 / 3.0);

        ops.play(radio, "ring");
        studio.run(2);
        simulation.despawn(cart);
        simulation.spawn(Radio.class);
        assertThat(studio.listen().peak()).isZero();
        assertThat(studio.audio.engine().playbackCount()).isZero();
    }

    @Test
    void aHostPlacesTheListenerUntilItGivesItBackToTheCamera() {
        simulation.spawn(Radio.class, new Position(-3, 0, 0), BOTH);
        AudioEngine audio = studio.audio.engine();

        audio.setListener(new Vector3d(-6, 0, 0), new Quaternionf());
        assertThat(studio.listen().leftOverRight(LOW)).isLessThan(1 / 3.0);
        audio.setListener(new Vector3d(-6, 0, 0), new Quaternionf(0, 1, 0, 0));
        assertThat(studio.listen().leftOverRight(LOW)).isGreaterThan(3);
        audio.setListener(new Vector3d(500, 0, 0), new Quaternionf());
        assertThatIllegalArgumentException()
                .isThrownBy(() -> audio.setListener(new Vector3d(Double.NaN), new Quaternionf()));
        assertThat(studio.listen().peak()).isZero();

        audio.listenFromCamera();
        assertThat(studio.listen().leftOverRight(LOW)).isGreaterThan(3);
        assertThat(ServiceLoader.load(RenderBackend.class))
                .as("All that took no renderer")
                .isEmpty();
    }

    @Test
    void playAndStopGoByName() {
        long radio = simulation.spawn(Radio.class, BOTH);
        ops.stop(radio, "hum");
        ops.play(radio, "ring");
        Heard heard = studio.listen();

        assertThat(heard.tone(HIGH)).isGreaterThan(0.15);
        assertThat(heard.tone(LOW)).isLessThan(1e-4);
        assertThatThrownBy(() -> ops.play(radio, "rink"))
                .hasMessageContainingAll(simulation.id(radio), "'rink'", "'ring'");
    }

    @Test
    void soundsAreGivenInPartAsInALevelFile() {
        Map<String, ?> wait = Map.of("url", "low.wav", "loop", true, "when", "EVENT", "heardWithin", 10);
        long radio = simulation.spawn("Radio", Map.of("sounds", Map.of("hum", wait)));
        assertThat(studio.listen().peak()).isZero();

        ops.play(radio, "hum");
        assertThat(studio.listen().tone(LOW)).isGreaterThan(0.15);
    }

    @Test
    void aKeyThatIsAddedLaterBuildsNothing() {
        long radio = simulation.spawn(Radio.class);
        studio.run(2);
        simulation.set(radio, BOTH);
        ops.play(radio, "ring");

        assertThat(studio.listen().peak()).isZero();
    }

    @Test
    void aRestoredEntityStartsItsLoopsAndNoOneShot() {
        long radio = simulation.spawn(
                Radio.class,
                new SoundState(
                        Map.of("hum", HUM, "pop", SoundConfig.of("high.wav").withWhen(SoundConfig.When.ALWAYS))));
        assertThat(studio.listen().tone(HIGH)).isGreaterThan(0.15);
        Snapshot before = simulation.snapshot();

        for (Runnable silence : List.<Runnable>of(() -> ops.stop(radio, "hum"), () -> simulation.despawn(radio))) {
            silence.run();
            assertThat(studio.listen().tone(LOW)).isLessThan(1e-4);
            simulation.restore(before);
            Heard heard = studio.listen();
            assertThat(heard.tone(LOW)).isGreaterThan(0.15);
            assertThat(heard.tone(HIGH)).isLessThan(1e-4);
        }
    }

    @Test
    void aHandleThatARestoreGivesToAnotherEntityGetsThatOnesSounds() {
        Snapshot empty = simulation.snapshot();
        long first = simulation.spawn(Radio.class, BOTH);
        studio.run(3);
        simulation.restore(empty);

        assertThat(simulation.spawn(
                        Radio.class,
                        SoundState.of("whine", SoundConfig.of("high.wav").withLoop(true))))
                .isEqualTo(first);
        Heard heard = studio.listen();
        assertThat(heard.tone(HIGH)).isGreaterThan(0.15);
        assertThat(heard.tone(LOW)).isLessThan(1e-4);
    }

    @Test
    void rollingBackAfterEveryStepChangesNoSampleAndSoundChangesNoState() {
        simulation.spawn(Clock.class, BOTH);
        Heard straight = studio.run(90);
        long hash = simulation.stateHash();
        assertThat(straight.tone(HIGH)).isGreaterThan(0.1);

        open();
        simulation.spawn(Clock.class, BOTH);
        History history = simulation.keepHistory(8);
        studio.engine.onStep(_ -> history.rollBack(history.steps()));
        Heard rolled = studio.run(90);
        assertThat(rolled.left()).isEqualTo(straight.left());
        assertThat(rolled.right()).isEqualTo(straight.right());

        open();
        simulation.spawn(Clock.class, BOTH);
        for (int step = 0; step < 90; step++) {
            simulation.step();
        }
        assertThat(simulation.stateHash()).isEqualTo(hash);
    }

    @Test
    void stepsThatRanWithNoFramesDoNotAllSoundAtOnce() {
        simulation.spawn(Clock.class, BOTH);
        for (int step = 0; step < 68; step++) {
            simulation.step();
        }
        studio.run(1);

        assertThat(studio.audio.engine().playbackCount()).as("the hum alone").isEqualTo(1);
    }

    @Test
    void soundsThatTradeVoicesInEveryFrameMakeNoGarbage() {
        List<Playback> hums = IntStream.range(0, 128)
                .mapToObj(_ -> studio.audio.playAt(HUM, 0, 0, 0))
                .toList();
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long leastBytes = Long.MAX_VALUE;
        for (int frame = 0; frame < 2000 && leastBytes > 0; frame++) {
            for (int i = 0; i < hums.size(); i++) {
                hums.get(i).moveTo((i + frame) % 2 == 0 ? 10 : 50, 0, 0);
            }
            long before = threads.getCurrentThreadAllocatedBytes();
            studio.engine.fixedFrame();
            leastBytes = Math.min(leastBytes, threads.getCurrentThreadAllocatedBytes() - before);
            assertThat(hums.get(frame % 2).hasVoice()).isTrue();
        }

        assertThat(leastBytes).isZero();
    }

    @Test
    void aBadSoundIsLoggedOnceAndTheOthersPlay() {
        simulation.spawnMany(
                Radio.class, 3, new SoundState(Map.of("bad", HUM.withChannel("radio"), "hum", HUM.withVolume(0.3f))));
        simulation.spawn(Narrator.class, SoundState.of("hum", HUM));
        simulation.service(SoundCues.class).play(HUM);
        simulation.service(SoundCues.class).play("fanfare");

        assertThat(studio.listen().tone(LOW)).isGreaterThan(0.15);
        assertThat(studio.warnings)
                .satisfiesExactlyInAnyOrder(
                        channel -> assertThat(channel).contains("Radio", "'radio'", "'bad'"),
                        place -> assertThat(place).contains("Narrator", "SceneEntity"),
                        loop -> assertThat(loop).contains("Nothing could stop the loop 'low.wav'"),
                        name -> assertThat(name).contains("no sound 'fanfare'"));
    }
}
