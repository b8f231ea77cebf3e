package dev.colonnade.benchmarks.contender;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.engine.Display;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;

class MovingScenesTest {
    private static final int COUNT = 3000;

    @Test
    void allSidesGiveTheSameWorldPositions() {
        double expected = afterThreeFrames(MovingScene.named("copy", COUNT));

        assertThat(expected).isCloseTo(1.5 * COUNT * (COUNT + 1) + 0.3 * COUNT, Offset.offset(2.0));
        assertThat(afterThreeFrames(MovingScene.named("jme", COUNT))).isEqualTo(expected);
        assertThat(afterThreeFrames(new ColonnadeScene(COUNT, Display.NONE))).isEqualTo(expected);
    }

    private static double afterThreeFrames(MovingScene scene) {
        try (scene) {
            for (int i = 0; i < 3; i++) {
                scene.prepare();
                scene.frame();
            }
            return scene.sumPositions();
        }
    }
}
