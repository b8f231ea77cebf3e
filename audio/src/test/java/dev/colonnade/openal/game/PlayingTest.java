package dev.colonnade.openal.game;

import static dev.colonnade.openal.game.Studio.HIGH;
import static dev.colonnade.openal.game.Studio.LOW;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.audio.AudioManager;
import dev.colonnade.audio.Playback;
import dev.colonnade.audio.Sound;
import dev.colonnade.audio.SoundConfig;
import dev.colonnade.audio.Soundscape;
import dev.colonnade.audio.echo.EchoArea;
import dev.colonnade.audio.echo.Room;
import dev.colonnade.mesh.Bounds;
import dev.colonnade.render.Camera;
import dev.colonnade.simulation.Simulation;
import java.io.IOException;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlayingTest {
    private static final SoundConfig HUM = SoundConfig.of("low.wav").withLoop(true);

    @RegisterExtension
    final Studio studio = new Studio();

    private AudioManager audio;

    @BeforeEach
    void open() {
        studio.open(Simulation.builder("playing"));
        audio = studio.audio;
    }

    @ParameterizedTest
    @CsvSource({"0.5,1", "1,1", "2,0.4545", "11,0.0769", "95,0.0044", "100,0"})
    void theDefaultFallOffIsInverse(double metres, double share) {
        assertThat(shareAt(HUM, metres)).isCloseTo(share, within(0.002));
    }

    @ParameterizedTest
    @CsvSource({"2,1", "6,0.5", "9,0.125", "10,0"})
    void fadesFromAndHeardWithinGiveAStraightLine(double metres, double share) {
        assertThat(shareAt(HUM.withHeardWithin(10), metres)).isCloseTo(share, within(0.002));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aSoundOnTheLeftIsLouderThereUntilTheCameraTurnsAndFadesWithDistance(int channels) throws IOException {
        studio.writeTone("placed.wav", LOW, 1, channels);
        Playback placed = audio.playAt(SoundConfig.of("placed.wav").withLoop(true), -2, 0, 0);
        Heard near = studio.listen();
        assertThat(near.leftOverRight(LOW)).isGreaterThan(3);

        studio.engine.scene().setCamera(Camera.lookingAt(new Vector3f(), new Vector3f(0, 0, 1)));
        assertThat(studio.listen().leftOverRight(LOW)).isLessThan(1 / 3.0);

        placed.moveTo(-11, 0, 0);
        assertThat(studio.listen().tone(LOW) / near.tone(LOW)).isCloseTo(2.2 / 13, within(0.01));
    }

    @Test
    void aSoundsVolumeAndPlaceHoldForWhatItIsPlaying() {
        Sound hum = audio.createSound("hum", HUM.withSpatial(true));
        hum.moveTo(-1, 0, 0);
        hum.play();
        Heard left = studio.listen();
        assertThat(left.leftOverRight(LOW)).isGreaterThan(3);

        hum.moveTo(1, 0, 0);
        hum.setVolume(0.5f);
        Heard right = studio.listen();
        assertThat(right.leftOverRight(LOW)).isLessThan(1 / 3.0);
        assertThat(right.tone(LOW) / left.tone(LOW)).isCloseTo(hum.volume(), within(0.02));

        hum.pause();
        assertThat(hum.isPaused()).isTrue();
    }

    @Test
    void anEchoAreaEndsWhenItIsRemoved() {
        Soundscape soundscape = Soundscape.of(studio.engine.simulation()).orElseThrow();
        EchoArea cave = EchoArea.of(Room.CAVE, new Bounds(new Vector3f(-5), new Vector3f(5)));
        soundscape.addEchoArea(cave);
        studio.run(16);
        assertThat(audio.room()).contains(Room.CAVE);

        assertThat(soundscape.removeEchoArea(cave)).isTrue();
        studio.run(20);
        assertThat(audio.room()).isEmpty();
        assertThat(soundscape.removeEchoArea(cave)).isFalse();
    }

    @Test
    void directionHoldsFarOutInALargeWorld() {
        studio.engine.scene().setCamera(new Camera(new Vector3d(1e8 + 1, 0, 0), new Quaternionf(), 1, 0.1f, 100));
        audio.playAt(HUM, 1e8 + 2, 0, 0);

        assertThat(studio.listen().leftOverRight(LOW)).isLessThan(1 / 3.0);
    }

    @Test
    void hrtfTellsAboveFromBelow() {
        Playback placed = audio.playAt(SoundConfig.of("high.wav").withLoop(true), 0, 1, 0);
        DoubleSupplier aboveOverBelow = () -> {
            placed.moveTo(0, 1, 0);
            double above = studio.listen().tone(HIGH);
            placed.moveTo(0, -1, 0);
            return above / studio.listen().tone(HIGH);
        };
        assertThat(aboveOverBelow.getAsDouble()).isCloseTo(1, within(0.01));

        audio.engine().setHrtfEnabled(true);

        assertThat(aboveOverBelow.getAsDouble()).isNotCloseTo(1, within(0.05));
    }

    @Test
    void oneShotsOverlapAndALoopDoesNotDouble() {
        Sound shot = audio.createSound("shot", SoundConfig.of("high.wav"));
        Sound hum = audio.createSound("hum", HUM);
        shot.play();
        Playback loop = hum.play();
        Heard once = studio.listen();
        shot.play();
        assertThat(hum.play()).isSameAs(loop);
        Heard twice = studio.listen();
        assertThat(twice.tone(HIGH) / once.tone(HIGH)).isCloseTo(2, within(0.02));
        assertThat(twice.tone(LOW) / once.tone(LOW)).isCloseTo(1, within(0.02));

        studio.run(60);
        assertThat(List.of(shot.isPlaying(), hum.isPlaying())).containsExactly(false, true);
        hum.close();
        assertThat(studio.listen().peak()).isZero();
        assertThatThrownBy(hum::play).hasMessageContaining("'hum' is closed");
    }

    @Test
    void aPausedSoundResumesWhereItWas() {
        Sound sound = audio.createSound("tone", SoundConfig.of("low.wav"));
        Playback playback = sound.play();
        studio.run(30);
        sound.pause();
        assertThat(studio.listen().peak()).isZero();
        studio.run(100);
        assertThat(playback.seconds()).isCloseTo(0.5, within(0.001));

        sound.resume();
        studio.run(28);
        assertThat(studio.run(1).tone(LOW)).isGreaterThan(0.15);
        assertThat(studio.listen().peak()).isZero();
        assertThat(sound.isPlaying()).isFalse();
    }

    @Test
    void pitchChangesSpeed() {
        Playback playback = audio.play(SoundConfig.of("low.wav").withPitch(2.5f));
        assertThat(studio.listen().tone(HIGH)).isGreaterThan(0.15);
        studio.run(22);
        assertThat(playback.isPlaying()).isFalse();
    }

    @Test
    void musicFadesInCrossFadesAtEqualPowerAndFadesOut() {
        audio.playMusic("low.wav", 1);
        List<Double> rising =
                IntStream.range(0, 6).mapToObj(_ -> studio.run(10).tone(LOW)).toList();
        double full = studio.listen().tone(LOW);
        assertThat(rising).isSorted().doesNotHaveDuplicates().first().matches(level -> level < full / 5);

        Playback second = audio.playMusic("high.wav", 1);
        studio.run(30);
        Heard half = studio.run(2);
        assertThat(half.tone(LOW) / full).isCloseTo(Math.sqrt(0.5), within(0.03));
        assertThat(half.tone(HIGH) / full).isCloseTo(Math.sqrt(0.5), within(0.03));
        studio.run(30);
        assertThat(audio.engine().playbackCount()).isEqualTo(1);

        audio.stopMusic(0.5f);
        studio.run(15);
        assertThat(studio.run(2).tone(HIGH) / full).isCloseTo(Math.sqrt(0.5), within(0.05));
        studio.run(14);
        assertThat(studio.listen().peak()).isZero();
        assertThat(second.isPlaying()).isFalse();
    }

    @Test
    void aLineStopsTheOneBefore() {
        audio.playVoice("low.wav");
        studio.run(5);
        audio.playVoice("high.wav");
        Heard heard = studio.listen();
        assertThat(heard.tone(LOW)).isLessThan(heard.tone(HIGH) / 1000);

        audio.stopVoice();
        assertThat(studio.listen().peak()).isZero();
    }

    @Test
    void insideAnEchoAreaSoundsHaveATailAndMusicHasNone() {
        Soundscape soundscape = Soundscape.of(studio.engine.simulation()).orElseThrow();
        SoundConfig blip = SoundConfig.of("blip.wav");
        assertThat(tailOf(() -> audio.play(blip))).isZero();

        soundscape.addEchoArea(EchoArea.of(Room.SMALL, new Bounds(new Vector3f(-50), new Vector3f(50))));
        soundscape.addEchoArea(EchoArea.of(Room.CAVE, new Bounds(new Vector3f(-5), new Vector3f(5))));
        studio.run(16);
        assertThat(audio.room()).contains(Room.CAVE);
        assertThat(tailOf(() -> audio.play(blip.withChannel("music")))).isZero();
        assertThat(tailOf(() -> audio.playMusic(blip, 0))).isZero();
        assertThat(tailOf(() -> audio.play(blip))).isGreaterThan(0.002);

        studio.engine.scene().setCamera(Camera.lookingAt(new Vector3f(60, 0, 0), new Vector3f()));
        assertThat(studio.run(5).peak()).isPositive();
        studio.run(12);
        assertThat(studio.listen().peak()).isZero();
        assertThat(audio.room()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"gone.ogg,no such file", "page.ogg,page.ogg", "../up.ogg,leaves the asset roots"})
    void aBadFileIsNamedOnceAndTheGameGoesOn(String url, String cause) throws IOException {
        studio.write("page.ogg", "<html>Not found</html>");
        Playback bad = audio.play(SoundConfig.of(url).withLoop(true));
        audio.play(HUM);
        studio.run(2);
        audio.play(SoundConfig.of(url));

        assertThat(studio.listen().tone(LOW)).isGreaterThan(0.15);
        assertThat(bad.isPlaying()).isFalse();
        assertThat(studio.warnings).singleElement().asString().contains(url, cause);
    }

    private double tailOf(Runnable play) {
        play.run();
        studio.run(20);
        return studio.run(10).peak();
    }

    private double shareAt(SoundConfig config, double metres) {
        Playback playback = audio.playAt(config, 0, 0, -0.1);
        double full = studio.listen().tone(LOW);
        playback.moveTo(0, 0, -metres);
        return studio.listen().tone(LOW) / full;
    }
}
