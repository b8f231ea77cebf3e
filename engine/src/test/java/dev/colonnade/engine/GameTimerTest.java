package dev.colonnade.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.colonnade.ecs.event.Subscription;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class GameTimerTest {
    private final GameTimer timer = new GameTimer(() -> {});
    private final List<String> log = new ArrayList<>();

    @Test
    void tasksRunOnceInTheOrderOfTheirTimesUnlessCancelled() {
        timer.after(2, () -> log.add("late"));
        timer.after(1, () -> log.add("early"));
        timer.after(1, () -> log.add("tied"));
        timer.after(1, () -> log.add("cancelled")).close();

        timer.advance(0.9);
        assertThat(log).isEmpty();
        timer.advance(5);
        timer.advance(5);

        assertThat(log).containsExactly("early", "tied", "late");
    }

    @Test
    void anIntervalKeepsItsPhaseAndRunsOnceAfterALongFrame() {
        List<Integer> frames = new ArrayList<>();
        int[] frame = {0};
        timer.every(0.5, () -> frames.add(frame[0]));

        for (frame[0] = 1; frame[0] <= 91; frame[0]++) {
            timer.advance(frame[0] == 61 ? 10 + 1.0 / 60 : 1.0 / 60);
        }

        assertThat(frames).containsExactly(30, 60, 61, 90);
    }

    @Test
    void aTaskMayCancelItselfAndOneThatSchedulesItselfWaitsAFrame() {
        Subscription[] interval = new Subscription[1];
        interval[0] = timer.every(1e-12, () -> {
            log.add("interval");
            interval[0].close();
        });
        timer.after(0, this::again);

        timer.advance(1);
        timer.advance(0);

        assertThat(log).containsExactly("again", "interval", "again");
    }

    @Test
    void aCooldownStartsReadyAndThenWaits() {
        GameTimer.Cooldown cooldown = timer.cooldown(1);

        assertThat(cooldown.tryUse()).isTrue();
        timer.advance(0.75);
        assertThat(cooldown.tryUse()).isFalse();
        assertThat(cooldown.remainingSeconds()).isEqualTo(0.25);
        timer.advance(0.25);
        assertThat(cooldown.tryUse()).isTrue();
    }

    @Test
    void aTimeMustBeFiniteAndAnIntervalPositive() {
        assertThatIllegalArgumentException().isThrownBy(() -> timer.after(Double.NaN, this::again));
        assertThatIllegalArgumentException().isThrownBy(() -> timer.cooldown(-1));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> timer.every(0, this::again))
                .withMessageContaining("onFrame");
    }

    private void again() {
        log.add("again");
        timer.after(0, this::again);
    }
}
