package dev.colonnade.benchmarks.contender;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CrowdsTest {
    private static final int COUNT = 3000;
    private static final int STEPS = 12;

    /** The sides round differently and a crowd magnifies that, so they are compared after a few steps. */
    @ParameterizedTest
    @ValueSource(strings = {"artemis", "dominion", "ashley"})
    void aPeerSteersAsWeDo(String side) {
        try (SteeredCrowd ours = SteeredCrowd.named("colonnade", COUNT);
                SteeredCrowd peer = SteeredCrowd.named(side, COUNT)) {
            for (int step = 0; step < STEPS; step++) {
                ours.step();
                peer.step();
            }
            List<SteeredCrowd.Start> starts = SteeredCrowd.starts(COUNT);
            double walked = 0;
            for (int agent = 0; agent < COUNT; agent++) {
                float[] pose = ours.pose(agent);
                assertThat(peer.pose(agent)).containsExactly(pose, within(2e-3f));
                walked += Math.hypot(
                        pose[0] - starts.get(agent).x(),
                        pose[1] - starts.get(agent).z());
            }
            assertThat(walked / COUNT).isGreaterThan(0.1);
        }
    }

    /** The benchmark's own crowd takes minutes, and is asked for with {@code -Dcolonnade.maze=50000}. */
    @Test
    void everyoneCrossesTheMaze() {
        int count = Integer.getInteger("colonnade.maze", 400);
        try (MazeCrowd maze = new MazeCrowd(count, 1)) {
            for (int step = 0; step < 300; step++) {
                maze.step();
            }
            assertThat(maze.crossed()).isZero();
            for (int second = 0; second < 10 * Math.sqrt(count) && maze.crossed() < count; second++) {
                for (int step = 0; step < 60; step++) {
                    maze.step();
                }
            }
            assertThat(maze.crossed()).isEqualTo(count);
        }
    }
}
