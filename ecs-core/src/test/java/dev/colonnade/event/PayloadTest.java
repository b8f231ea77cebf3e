package dev.colonnade.event;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.EntityRef;
import dev.colonnade.ecs.Json;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnEvent;
import dev.colonnade.ecs.event.Event;
import dev.colonnade.simulation.EventBus;
import dev.colonnade.simulation.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PayloadTest {
    enum Tone {
        LOW,
        HIGH
    }

    record Label(String text, float size) {}

    @Event("payload:numbers")
    record Numbers(boolean flag, byte tiny, short small, char letter, int whole, long wide, float real, double exact) {}

    @Event("payload:values")
    record Values(Tone tone, Label label, List<Label> labels, Map<String, Integer> counts, Json extra) {}

    @Event("payload:samples")
    @SuppressWarnings("ArrayRecordComponent")
    record Samples(@EntityRef long source, float[] levels) {}

    @Event("payload:nothing")
    record Nothing() {}

    @Behavior
    static final class Echoing {
        @OnEvent
        void numbers(NumbersView in, NumbersEmitter out) {
            if (in.targetEntity() != Entities.NONE) {
                out.emit(in.flag(), in.tiny(), in.small(), in.letter(), in.whole(), in.wide(), in.real(), in.exact());
            }
        }
    }

    @EntityClass(behaviors = Echoing.class)
    interface Echo {}

    interface EchoSystem {
        @EachStep
        static void values(ValuesEvents in, ValuesEmitter out) {
            for (int i = 0; i < in.eventCount(); i++) {
                if (in.targetEntity(i) != Entities.NONE) {
                    out.emit(in.tone(i), in.label(i), in.labels(i), in.counts(i), in.extra(i));
                }
            }
        }
    }

    @AutoClose
    private final Simulation simulation = Simulation.builder("test")
            .entityClasses(Echo.class)
            .systems(EchoSystem.class)
            .build();

    private final long echo = simulation.spawn(Echo.class);
    private final EventBus bus = simulation.bus();
    private final List<Object> heard = new ArrayList<>();

    @Test
    void everyPrimitiveSurvivesTheWayThroughABehavior() {
        bus.on(NumbersView.class, numbers -> heard.add(numbers.get()));
        bus.emitter(NumbersEmitter.class)
                .emitTo(echo, true, (byte) -1, (short) -2, '€', -3, Long.MIN_VALUE, -0f, Double.NaN);

        simulation.step();

        assertThat(heard)
                .containsExactly(new Numbers(true, (byte) -1, (short) -2, '€', -3, Long.MIN_VALUE, -0f, Double.NaN));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 7, 8, 9, 5000})
    void valuesOfAnyLengthSurviveTheWayThroughTheRingAndASystem(int length) {
        Label label = new Label("é".repeat(length), 2);
        Values sent = new Values(
                Tone.HIGH, label, List.of(label, label), Map.of("a", length), Json.parse("{\"b\":[1,null,\"c\"]}"));
        bus.on(ValuesView.class, values -> heard.add(values.get()));
        bus.remoteEmitter(ValuesEmitter.class)
                .emitTo(echo, sent.tone(), sent.label(), sent.labels(), sent.counts(), sent.extra());

        simulation.step();

        assertThat(heard).containsExactly(sent);
    }

    @Test
    void aPayloadIsCopiedWhenEmittedAndShowsAsJsonWithIdsForEntities() {
        bus.on("payload:*", event -> heard.add(event.toString()));
        float[] levels = {0.5f, 2};
        bus.emitter(SamplesEmitter.class).emit(echo, levels);
        bus.emitter(NothingEmitter.class).emit();
        levels[0] = 9;

        bus.drain();

        assertThat(heard)
                .containsExactly("payload:samples {\"source\":\"test-1\",\"levels\":[0.5,2.0]}", "payload:nothing {}");
    }

    @Test
    void aPayloadThatCannotBeStoredQueuesNothing() {
        bus.on("*", event -> heard.add(event.eventType()));

        assertThatThrownBy(() -> bus.emitter(SamplesEmitter.class).emit(echo, null))
                .hasMessageContaining("levels");
        bus.emitter(NothingEmitter.class).emit();
        bus.drain();

        assertThat(heard).containsExactly("payload:nothing");
    }
}
