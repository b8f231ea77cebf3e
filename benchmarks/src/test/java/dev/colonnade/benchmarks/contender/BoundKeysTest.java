package dev.colonnade.benchmarks.contender;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class BoundKeysTest {
    @Test
    void twentyBindingsAndAThousandGiveTheSameEvents() {
        assertThat(eventsOfTwoFrames(1000))
                .isEqualTo(eventsOfTwoFrames(20))
                .hasSize(40)
                .doesNotHaveDuplicates();
    }

    private static List<String> eventsOfTwoFrames(int bindings) {
        BoundKeys keys = new BoundKeys(bindings);
        List<String> events = new ArrayList<>();
        keys.bus.on("action:*", event -> events.add(event.eventType() + event.payload()));

        assertThat(keys.router.config().bindings()).hasSize(bindings);
        assertThat(keys.frame()).isEqualTo(20);
        assertThat(keys.frame()).isEqualTo(40);
        return events;
    }
}
