package dev.colonnade.steering;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.navigation.Navigation;
import dev.colonnade.scene.PositionLookup;
import dev.colonnade.simulation.Simulation;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Crowds that keep apart while they follow flow fields. */
class StreamTest {
    @Test
    void aCrowdRoundsTheEndOfAWallAboutAsFastToTheRightAsToTheLeft() {
        assertThat((double) stepsToRoundAWall(1) / stepsToRoundAWall(-1)).isBetween(0.8, 1.25);
    }

    @Test
    void twoWhoMeetHeadOnPassEachOther() {
        try (Simulation simulation = Fields.builder().build()) {
            Navigation navigation = simulation.service(Navigation.class);
            navigation.cover(0, 0, 20, 9, 1);
            navigation.flows().leadTo(0, 19, 0, 20, 9);
            navigation.flows().leadTo(1, 0, 0, 1, 9);
            Fields.spawn(simulation, Fields.Jostler.class, 5, 4.5f, Flow.along(0));
            Fields.spawn(simulation, Fields.Jostler.class, 15, 4.5f, Flow.along(1));
            List<String> events = Fields.events(simulation);

            Fields.run(simulation, 540);

            assertThat(events).containsExactly("agent:arrived", "agent:arrived");
        }
    }

    @Test
    void twoCrowdsWhoMeetHeadOnGetThroughEachOther() {
        try (Simulation simulation = Fields.builder().build()) {
            Navigation navigation = simulation.service(Navigation.class);
            navigation.cover(0, 0, 80, 12, 1);
            navigation.flows().leadTo(0, 65, 0, 80, 12);
            navigation.flows().leadTo(1, 0, 0, 15, 12);
            for (int i = 0; i < 100; i++) {
                Fields.spawn(simulation, Fields.Jostler.class, 25 + i / 10, 1.5f + i % 10, Flow.along(0));
                Fields.spawn(simulation, Fields.Jostler.class, 55 - i / 10, 1.5f + i % 10, Flow.along(1));
            }
            List<String> events = Fields.events(simulation);

            Fields.run(simulation, 2400);

            assertThat(events).hasSizeGreaterThanOrEqualTo(200);
        }
    }

    /** Until half of a crowd on one side of a wall is on the other. */
    private static int stepsToRoundAWall(int side) {
        try (Simulation simulation = Fields.builder().build()) {
            Navigation navigation = simulation.service(Navigation.class);
            navigation.cover(-30, 0, 60, 80, 1).block(-1, 0, 1, 50);
            navigation.flows().leadTo(0, -side, 0, -30 * side, 10);
            long[] crowd = IntStream.range(0, 1500)
                    .mapToLong(i -> Fields.spawn(
                            simulation,
                            Fields.Jostler.class,
                            side * (2 + 0.9f * (i % 30)),
                            49 - 0.03f * i,
                            Agent.of(4),
                            Flow.along(0)))
                    .toArray();
            PositionLookup at = simulation.access(PositionLookup.class);
            while (LongStream.of(crowd).filter(one -> side * at.x(one) < -1).count() < crowd.length / 2) {
                assertThat(simulation.tick()).isLessThan(6000);
                Fields.run(simulation, 10);
            }
            return (int) simulation.tick();
        }
    }
}
