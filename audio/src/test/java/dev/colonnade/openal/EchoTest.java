package dev.colonnade.openal;

import static dev.colonnade.openal.Take.LEFT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.colonnade.audio.echo.Room;
import dev.colonnade.audio.internal.Clip;
import dev.colonnade.audio.internal.Mixer;
import java.util.Arrays;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EchoTest {
    private static final Clip BEEP = Sounds.tone(1, Sounds.RATE, Sounds.RATE / 20);

    private static Take beep(Consumer<Mixer> rooms, boolean spatial, boolean echoes, float metres) {
        try (Studio studio = new Studio()) {
            rooms.accept(studio.mixer);
            studio.mixer.start(0, BEEP, 0, false, spatial, echoes);
            studio.mixer.adjust(0, 1, 1, 0, 0, -metres);
            return studio.record(2);
        }
    }

    private static Take beep(Room room, float level) {
        return beep(mixer -> mixer.setEcho(room, level), true, true, 1);
    }

    private static double tail(Take take, double fromSeconds) {
        return take.between(fromSeconds, fromSeconds + 0.1).level(LEFT);
    }

    @Test
    void theRoomsDifferInLengthAndOnset() {
        Take small = beep(Room.SMALL, 1);
        Take hall = beep(Room.HALL, 1);
        Take cave = beep(Room.CAVE, 1);
        Take outdoors = beep(Room.OUTDOORS, 1);

        assertThat(tail(small, 0.1)).isGreaterThan(0.003);
        assertThat(tail(hall, 0.7)).isGreaterThan(0.001).isGreaterThan(10 * tail(small, 0.7));
        assertThat(tail(cave, 1.5)).isGreaterThan(3 * tail(hall, 1.5));
        assertThat(tail(outdoors, 0.1)).isLessThan(1e-4);
        assertThat(tail(outdoors, 0.22)).isGreaterThan(0.001).isLessThan(tail(hall, 0.22));
    }

    @Test
    void theLevelScalesTheTailAndDistanceDoesNot() {
        double full = tail(beep(Room.HALL, 1), 0.3);

        assertThat(tail(beep(Room.HALL, 0.5f), 0.3)).isCloseTo(full / 2, withinPercentage(2));
        assertThat(tail(beep(mixer -> mixer.setEcho(Room.HALL, 1), true, true, 80), 0.3))
                .isCloseTo(full, withinPercentage(2));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void onlyAVoiceThatEchoesHasATail(boolean spatial) {
        Consumer<Mixer> everyRoom = mixer -> Arrays.stream(Room.values()).forEach(room -> mixer.setEcho(room, 1));

        assertThat(tail(beep(everyRoom, spatial, true, 1), 0.3)).isGreaterThan(0.003);
        assertThat(beep(everyRoom, spatial, false, 1).between(0.1, 2).isSilent())
                .isTrue();
        assertThat(beep(_ -> {}, spatial, true, 1).between(0.1, 2).isSilent()).isTrue();
    }

    @Test
    void aRoomCanOpenAndCloseAroundAVoiceAndSparesTheNextOne() {
        try (Studio studio = new Studio()) {
            studio.mixer.start(0, Sounds.tone(1, Sounds.RATE, Sounds.RATE), 0, false, true, true);
            studio.mixer.adjust(0, 1, 1, 0, 0, -1);
            studio.record(0.5);
            studio.mixer.setEcho(Room.CAVE, 1);
            assertThat(tail(studio.record(1), 0.8)).isGreaterThan(0.003);

            studio.mixer.stop(0);
            studio.mixer.setEcho(Room.CAVE, 0);
            assertThat(studio.settled().isSilent()).isTrue();

            studio.mixer.setEcho(Room.CAVE, 1);
            studio.play(BEEP, 0, false);
            assertThat(studio.settled().isSilent()).isTrue();
        }
    }
}
