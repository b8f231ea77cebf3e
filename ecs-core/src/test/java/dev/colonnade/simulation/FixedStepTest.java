package dev.colonnade.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.fixture.Fixtures;
import dev.colonnade.fixture.Health;
import dev.colonnade.fixture.Soldier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FixedStepTest {
    @AutoClose
    private final Simulation simulation = Fixtures.builder().build();

    @ParameterizedTest
    @ValueSource(ints = {20, 30, 60, 144, 180, 1000})
    void aMinuteIs3600StepsAtAnyFrameRate(int framesPerSecond) {
        IntStream.range(0, 60 * framesPerSecond).forEach(_ -> simulation.advance(1.0 / framesPerSecond));

        assertThat(simulation.tick()).isEqualTo(3600);
    }

    @ParameterizedTest
    @ValueSource(doubles = {10, 1e18, Double.MAX_VALUE})
    void afterAStallTheStepsStayWithinTheCapAndTheNextFrameIsNormal(double stallSeconds) {
        assertThat(simulation.advance(stallSeconds)).isEqualTo(5);
        assertThat(simulation.advance(1.0 / 60)).isOne();
        assertThat(simulation.tick()).isEqualTo(6);
    }

    @Test
    void theCallbackRunsBetweenStepsWhereTheSimulationCanBeChanged() {
        simulation.advance(2.0 / 60, () -> simulation.spawn(Soldier.class, new Health((int) simulation.tick())));

        assertThat(simulation.state(simulation.find("test-1"))).hasToString("{\"health\":{\"points\":1}}");
        assertThat(simulation.state(simulation.find("test-2"))).hasToString("{\"health\":{\"points\":2}}");
    }

    @Test
    void theFractionOfAStepIsKept() {
        assertThat(simulation.advance(1.75 / 60)).isOne();
        assertThat(simulation.interpolation()).isEqualTo(0.75f);
        assertThat(simulation.advance(0.5 / 60)).isOne();
        assertThat(simulation.interpolation()).isEqualTo(0.25f);
    }

    @ParameterizedTest
    @ValueSource(doubles = {-1, Double.NaN, Double.POSITIVE_INFINITY})
    void anImpossibleTimeIsRefusedAndForgotten(double seconds) {
        Fixtures.assertRefused(
                () -> simulation.advance(seconds), "Elapsed time must be finite and not negative: " + seconds);

        assertThat(simulation.advance(1.0 / 60)).isOne();
    }
}
