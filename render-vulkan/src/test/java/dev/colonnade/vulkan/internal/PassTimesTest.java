package dev.colonnade.vulkan.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.render.View;
import java.time.Duration;
import java.util.Collections;
import java.util.SequencedMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class PassTimesTest {
    @RegisterExtension
    final Stage stage = new Stage();

    private final TestFrame frame = new TestFrame().add(Shapes.square(Shapes.RED), TestFrame.at(0, 0, 0));

    @Test
    void passesAreTimedByNameOnlyWhileAnyoneAsks() {
        assertThat(timesOfAFrame()).isEmpty();
        Subscription one = stage.renderer.timePasses();
        Subscription other = stage.renderer.timePasses();
        assertThat(timesOfAFrame()).containsKeys("cull", "forward").doesNotContainKey("overlay");
        assertThat(timesOfAFrame().get("forward")).isPositive();

        one.close();
        stage.renderer.overlay().clip(0, 0, 9, 9);
        stage.renderer.overlay().box(0, 0, 9, 9, 0, 0, -1);
        assertThat(timesOfAFrame().lastEntry().getKey()).isEqualTo("overlay");
        other.close();
        assertThat(timesOfAFrame()).isEmpty();
    }

    @Test
    void timesArriveWithNoWaitingAndManyViewsShareTheirNames() {
        try (Subscription _ = stage.renderer.timePasses()) {
            frame.views.addAll(Collections.nCopies(16, View.inRegion(frame.camera, 0, 0, 0.1f, 0.1f)));
            stage.renderer.render(frame);
            assertThat(stage.renderer.passTimes()).isEmpty();
            stage.renderer.render(frame);
            stage.renderer.render(frame);
            assertThat(stage.renderer.passTimes())
                    .containsKeys("forward", "blit")
                    .hasSizeLessThan(32);
        }
    }

    private SequencedMap<String, Duration> timesOfAFrame() {
        stage.renderer.render(frame);
        stage.renderer.awaitIdle();
        return stage.renderer.passTimes();
    }
}
