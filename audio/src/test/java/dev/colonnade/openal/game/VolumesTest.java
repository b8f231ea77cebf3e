package dev.colonnade.openal.game;

import static dev.colonnade.openal.game.Studio.HIGH;
import static dev.colonnade.openal.game.Studio.LOW;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.audio.AudioEngine;
import dev.colonnade.audio.AudioManager;
import dev.colonnade.audio.Bus;
import dev.colonnade.audio.SoundConfig;
import dev.colonnade.simulation.Simulation;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class VolumesTest {
    @RegisterExtension
    final Studio studio = new Studio();

    private AudioManager audio;
    private double full;

    @BeforeEach
    void playTwoTones() {
        studio.open(Simulation.builder("volumes"));
        audio = studio.audio;
        audio.play(SoundConfig.of("low.wav").withLoop(true).withChannel("sfx"));
        audio.play(SoundConfig.of("high.wav").withLoop(true));
        full = studio.listen().tone(LOW);
        assertThat(full).isGreaterThan(0.15);
    }

    @Test
    void aChannelSoundsAtTheDevelopersVolumeTimesThePlayersTimesTheMasters() {
        audio.setChannelVolume("sfx", 0.5f);
        audio.setPlayerVolume("sfx", 0.8f);
        assertLevels(0.4, 1);

        audio.setMasterVolume(0.5f);
        audio.setPlayerMasterVolume(0.5f);
        assertLevels(0.1, 0.25);
    }

    @Test
    void aMuteKeepsTheVolumeAndOneThatIsSetMeanwhileWaitsForItToLift() {
        audio.setChannelVolume("sfx", 0.5f);
        audio.setChannelMuted("sfx", true);
        audio.setChannelMuted("sfx", true);
        assertLevels(0, 1);
        assertThat(audio.channelVolume("sfx")).isEqualTo(0.5f);
        audio.setChannelMuted("sfx", false);
        assertLevels(0.5, 1);

        audio.setMasterMuted(true);
        audio.setMasterVolume(0.5f);
        assertThat(studio.listen().peak()).isZero();
        assertThat(List.of(audio.isMasterMuted(), audio.isChannelMuted("sfx"))).containsExactly(true, false);
        audio.setMasterMuted(false);
        assertLevels(0.25, 0.5);
    }

    @Test
    void busesNest() {
        audio.setChannelMuted("sfx", true);
        AudioEngine buses = audio.engine();
        Bus birds = buses.createBus("birds", buses.bus("ambient").orElseThrow());
        buses.createSound("lark", SoundConfig.of("low.wav").withVolume(2), birds)
                .play();
        birds.setVolume(0.5f);
        audio.setChannelVolume("ambient", 0.3f);

        assertLevels(0.3, 1);
        assertThatThrownBy(() -> buses.createBus("birds")).hasMessageContaining("'birds'");
        assertThatThrownBy(
                        () -> buses.createSound("a", SoundConfig.of("low.wav").withChannel("sfx"), birds))
                .hasMessageContainingAll("'sfx'", "'birds'");
    }

    @Test
    void anUndeclaredChannelIsNamed() {
        List<Runnable> calls = List.of(
                () -> audio.channelVolume("radio"),
                () -> audio.setChannelVolume("radio", 1),
                () -> audio.isChannelMuted("radio"),
                () -> audio.setChannelMuted("radio", true),
                () -> audio.playerVolume("radio"),
                () -> audio.setPlayerVolume("radio", 1));

        calls.forEach(call ->
                assertThatThrownBy(call::run).hasMessageContainingAll("'radio'", "[music, sfx, ambient, voice]"));
        assertThatThrownBy(() ->
                        audio.createSound("jingle", SoundConfig.of("low.wav").withChannel("radio")))
                .hasMessageContainingAll("'radio'", "'jingle'");
    }

    @Test
    void whatIsOutOfRangeIsRefusedAndChangesNothing() {
        SoundConfig low = SoundConfig.of("low.wav");
        assertThatThrownBy(() -> audio.setMasterVolume(Float.NaN)).hasMessageContaining("not NaN");
        assertThatThrownBy(() -> audio.setPlayerVolume("sfx", 2)).hasMessageContaining("from 0 to 1");
        assertThatThrownBy(() -> audio.play(low.withVolume(-1))).hasMessageContainingAll("'low.wav'", "volume");
        assertThatThrownBy(() -> audio.play(low.withPitch(0))).hasMessageContaining("pitch");
        assertThatThrownBy(() -> audio.play(low.withPriority(101))).hasMessageContaining("priority");
        assertThatThrownBy(() -> audio.play(low.withFadesFrom(30))).hasMessageContaining("beyond heardWithin");
        assertThatThrownBy(() -> audio.playAt(low, Double.NaN, 0, 0)).hasMessageContaining("NaN");
        assertThatThrownBy(
                        () -> CompletableFuture.runAsync(() -> audio.play(low)).join())
                .hasMessageContaining("execute");

        assertLevels(1, 1);
    }

    @Test
    void thePlayersVolumesAreKeptBetweenRunsAndTheDevelopersAreNot() throws IOException {
        studio.write("volumes.json", "\uFEFF{\r\n\"channels\": {\"radio \\\"1\\\"\": 0.25, \"music\": 0}}\r\n");
        studio.open(Simulation.builder("volumes"));
        studio.audio.setPlayerVolume("sfx", 0.3f);
        studio.audio.setPlayerMasterVolume(0.7f);
        studio.audio.setChannelVolume("sfx", 0.5f);

        studio.open(Simulation.builder("volumes"));

        AudioManager next = studio.audio;
        assertThat(List.of(
                        next.playerVolume("sfx"),
                        next.playerVolume("music"),
                        next.playerMasterVolume(),
                        next.channelVolume("sfx")))
                .containsExactly(0.3f, 0f, 0.7f, 1f);
        assertThat(studio.folder.resolve("volumes.json")).content().contains("\"radio \\\"1\\\"\":0.25");
        assertThat(studio.warnings).isEmpty();
    }

    @Test
    void aSliderIsSavedOnceItRests() {
        audio.setPlayerVolume("sfx", 0.3f);
        studio.run(30);
        assertThat(studio.folder.resolve("volumes.json")).doesNotExist();
        studio.run(31);
        assertThat(studio.folder.resolve("volumes.json")).content().contains("0.3");
    }

    @Test
    void aNewerVolumesFileIsRefusedAsSuchAndKept() throws IOException {
        String newer = "{\"formatVersion\": 2, \"master\": 80, \"decibels\": true}";
        studio.write("volumes.json", newer);
        studio.open(Simulation.builder("volumes"));
        assertThat(studio.warnings)
                .singleElement()
                .asString()
                .contains("volumes.json:1:2", "is 2, and this game reads only version 1")
                .doesNotContain("decibels");

        studio.audio.setPlayerMasterVolume(0.5f);
        studio.run(61);
        assertThat(studio.folder.resolve("volumes.json.bak")).hasContent(newer);
        assertThat(studio.folder.resolve("volumes.json")).content().contains("\"formatVersion\":1");
    }

    @Test
    void aBadVolumesFileIsReportedAndKept() throws IOException {
        studio.write("volumes.json", "{\"master\": 80}");
        studio.open(Simulation.builder("volumes"));
        assertThat(studio.warnings).singleElement().asString().contains("volumes.json:1:2", "from 0 to 1");
        assertThat(studio.audio.playerMasterVolume()).isEqualTo(1);

        studio.audio.setPlayerMasterVolume(0.5f);
        studio.engine.close();

        assertThat(studio.folder.resolve("volumes.json.bak")).hasContent("{\"master\": 80}");
    }

    private void assertLevels(double onChannel, double onMainBus) {
        Heard heard = studio.listen();
        assertThat(heard.tone(LOW) / full).isCloseTo(onChannel, within(0.01));
        assertThat(heard.tone(HIGH) / full).isCloseTo(onMainBus, within(0.01));
    }
}
