package dev.colonnade.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.colonnade.asset.AssetRoots;
import dev.colonnade.asset.cache.AssetManager;
import dev.colonnade.audio.internal.Clip;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.render.Camera;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.PositionRef;
import dev.colonnade.scene.Scene;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.scene.internal.SceneSetup;
import dev.colonnade.scene.internal.content.SceneContents;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VoicesTest {
    private static final int VOICES = 8;
    private static final SoundConfig HUM = SoundConfig.of("ten").withLoop(true).withSpatial(true);

    @EntityClass(behaviors = SoundBehavior.class)
    interface Bee extends SceneEntity {}

    interface Flight {
        @EachEntity
        static void fly(PositionRef position) {
            position.x(position.x() > 60 ? -60 : position.x() + 0.5f);
        }
    }

    private final PaperMixer mixer = new PaperMixer();

    @TempDir
    Path folder;

    private AssetManager assets;
    private AudioHost host;
    private Simulation simulation;
    private AudioManager audio;

    @BeforeEach
    void open() throws IOException {
        Files.writeString(folder.resolve("ten"), "10");
        Files.writeString(folder.resolve("one"), "1");
        assets = new AssetManager(AssetRoots.folder(folder));
        AudioOptions options =
                AudioOptions.DEFAULTS.withChannels("music", "voice").withVoices(VOICES);
        host = new AudioHost(options, assets, folder.resolve("volumes.json"), mixer);
        SimulationBuilder hive = Simulation.builder("hive")
                .entityClasses(Bee.class)
                .systems(Flight.class)
                .threads(1);
        simulation = AudioHost.addTo(SceneSetup.addTo(hive, new SceneContents(assets)), host)
                .build();
        Scene.of(simulation).setCamera(Camera.lookingAt(new Vector3f(), new Vector3f(0, 0, -1)));
        audio = host.manager();
    }

    @AfterEach
    void close() {
        simulation.close();
        host.close();
    }

    @Test
    void ofAThousandTheNearestPlayAndTheMusicKeepsItsVoice() {
        Playback music =
                audio.playMusic(SoundConfig.of("ten").withChannel("music").withVolume(0.001f), 0);
        List<Playback> hums = IntStream.range(0, 1000)
                .mapToObj(index -> audio.playAt(HUM.withPriority(100), 0, 0, 80 - index * 0.075))
                .toList();
        run(2);

        assertThat(music.hasVoice()).isTrue();
        assertThat(hums)
                .allMatch(Playback::isPlaying)
                .filteredOn(Playback::hasVoice)
                .isEqualTo(hums.subList(993, 1000));
        assertThat(mixer.decoded).hasValue(1);
    }

    @Test
    void radiosOnTheMusicChannelNeedToBeInEarshotAndLeaveTheScoreItsVoice() {
        Playback score = audio.playMusic(SoundConfig.of("ten").withVolume(0.001f), 0);
        List<Playback> radios = IntStream.range(0, VOICES)
                .mapToObj(_ -> audio.playAt(HUM.withChannel("music"), 500, 0, 0))
                .toList();
        Playback step = audio.playAt(HUM, 1, 0, 0);
        run(1);
        assertThat(step.hasVoice()).isTrue();
        assertThat(radios).noneMatch(Playback::hasVoice);

        radios.forEach(radio -> radio.moveTo(2, 0, 0));
        run(1);
        assertThat(score.hasVoice()).isTrue();
        assertThat(radios).filteredOn(Playback::hasVoice).hasSize(VOICES - 1);
    }

    @Test
    void stoppingTheMusicInACrossFadeStopsBothPiecesAndNeverDrawsAFadeOut() {
        Playback first = audio.playMusic("ten", 0);
        run(2);
        Playback second = audio.playMusic("ten", 10);
        run(2);
        audio.stopMusic(0.1f);
        audio.stopMusic(10);
        run(8);
        assertThat(List.of(first, second)).noneMatch(Playback::isPlaying);
    }

    @Test
    void priorityBeatsLoudnessButNotSilence() {
        crowdOut();
        Playback faint = audio.playAt(HUM.withPriority(1), 80, 0, 0);
        Playback unheard = audio.playAt(HUM.withPriority(100), 101, 0, 0);
        Playback line = audio.playVoice(SoundConfig.of("ten").withVolume(0.01f));
        run(1);

        assertThat(List.of(faint.hasVoice(), unheard.hasVoice(), line.hasVoice()))
                .containsExactly(true, false, true);
    }

    @Test
    void musicThatNamesNoChannelFollowsTheMusicChannel() {
        Playback piece = audio.playMusic(SoundConfig.of("ten"), 0);
        audio.setChannelVolume("music", 0.25f);
        run(2);

        assertThat(piece.gain).isEqualTo(0.25f);
    }

    @Test
    void aStolenVoicesHandleDoesNotControlItsSuccessor() {
        Playback first = audio.playAt(HUM, 30, 0, 0);
        run(1);
        List<Playback> thieves = crowdOut();
        run(1);
        assertThat(first.hasVoice()).isFalse();

        first.stop();
        first.setVolume(0);
        run(1);

        assertThat(thieves).allMatch(Playback::hasVoice);
    }

    @Test
    void aLoopThatGetsItsVoiceBackResumesWhereItWouldHaveBeen() {
        Playback loop = audio.playAt(HUM, 30, 0, 0);
        run(61);
        List<Playback> thieves = crowdOut();
        run(659);
        thieves.forEach(Playback::stop);
        run(1);

        assertThat(loop.hasVoice()).isTrue();
        assertThat(mixer.lastStartSeconds).isCloseTo(12 % 10, within(1e-4));
    }

    @Test
    void aOneShotWithNoVoiceEndsOnTime() {
        crowdOut();
        Playback shot = audio.playAt(SoundConfig.of("one"), 50, 0, 0);
        run(60);
        assertThat(shot.isPlaying()).isTrue();
        run(2);
        assertThat(shot.isPlaying()).isFalse();
    }

    @Test
    void nearEqualsDoNotTradeAVoice() {
        List<Playback> hums = crowdOut();
        run(1);
        Playback rival = audio.playAt(HUM, 2, 0, 0);
        for (int frame = 0; frame < 20; frame++) {
            rival.moveTo(frame % 2 == 0 ? 1.9 : 2.1, 0, 0);
            run(1);
        }

        assertThat(hums).allMatch(Playback::hasVoice);
        assertThat(mixer.starts).isEqualTo(VOICES);
    }

    @Test
    void whileTheDeviceIsGoneTheGameGoesOnAndLoopsResumeWhenItReturns() {
        Playback loop = audio.play(HUM);
        Playback shot = audio.play(SoundConfig.of("one"));
        run(31);
        mixer.plugged = false;
        run(149);
        assertThat(audio.engine().hasDevice()).isFalse();
        assertThat(shot.isPlaying()).isFalse();

        mixer.plugged = true;
        run(1);

        assertThat(loop.hasVoice()).isTrue();
        assertThat(mixer.lastStartSeconds).isCloseTo(3, within(1e-4));
    }

    @Test
    void aFileGoesWithItsLastSoundAndAOneShotsAMinuteLater() {
        Sound one = audio.createSound("a", HUM);
        Sound other = audio.createSound("b", SoundConfig.of("/./ten"));
        one.play();
        audio.play(SoundConfig.of("one"));
        run(1);
        one.close();
        run(1);
        assertThat(mixer.released).isEmpty();

        other.close();
        run(59 * 60);
        assertThat(mixer.released).extracting(Clip::seconds).containsExactly(10.0);
        run(3 * 60);
        assertThat(mixer.released).extracting(Clip::seconds).containsExactly(10.0, 1.0);
        assertThat(mixer.decoded).hasValue(2);
        assertThat(assets.references()).isEmpty();
    }

    @Test
    void tenThousandMovingEmittersMakeNoGarbageAndFewCalls() {
        Random random = new Random(7);
        for (int bee = 0; bee < 10_000; bee++) {
            Position place = new Position(random.nextFloat(-60, 60), 0, random.nextFloat(-60, 60));
            simulation.spawn(Bee.class, place, SoundState.of("hum", HUM));
        }
        run(300);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long leastBytes = Long.MAX_VALUE;
        for (int round = 0; round < 10; round++) {
            mixer.calls = 0;
            long before = threads.getCurrentThreadAllocatedBytes();
            run(50);
            leastBytes = Math.min(leastBytes, threads.getCurrentThreadAllocatedBytes() - before);
            // For each voice it may ask, stop, start and adjust; and then there are the rooms and the commit.
            assertThat(mixer.calls).isBetween(50 * VOICES, 50 * (4 * VOICES + 5));
        }

        assertThat(leastBytes).isZero();
        assertThat(audio.engine().playbackCount()).isEqualTo(10_000);
        assertThat(audio.engine().voicesInUse()).isEqualTo(VOICES);
    }

    @Test
    void aLoopGoesOnWithAFileThatHasChanged() throws IOException {
        Playback loop = host.manager().play(SoundConfig.of("ten").withLoop(true));
        host.frame(simulation, 1, 0, true);
        Files.writeString(folder.resolve("ten"), "4");

        host.reloadChanged(Set.of("/ten"));
        host.frame(simulation, 1, 7, true);

        assertThat(loop.hasVoice()).isTrue();
        assertThat(mixer.lastStartSeconds).isEqualTo(3);
        assertThat(mixer.released).extracting(Clip::seconds).containsExactly(10.0);
    }

    private List<Playback> crowdOut() {
        return IntStream.range(0, VOICES)
                .mapToObj(_ -> audio.playAt(HUM, 2, 0, 0))
                .toList();
    }

    private void run(int frames) {
        for (int frame = 0; frame < frames; frame++) {
            simulation.step();
            host.frame(simulation, 1, simulation.stepSeconds(), true);
        }
    }
}
