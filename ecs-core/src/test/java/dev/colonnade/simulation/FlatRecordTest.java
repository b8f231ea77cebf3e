package dev.colonnade.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.EntityRef;
import dev.colonnade.ecs.Transient;
import dev.colonnade.ecs.event.Event;
import java.util.BitSet;
import java.util.List;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class FlatRecordTest {
    enum Mood {
        CALM,
        CROSS
    }

    record Size(float x, float y) {}

    @Component
    record Herder(
            Size size,
            Mood mood,
            String name,
            @EntityRef long dog,
            List<Ward> wards,
            @Transient @Nullable Object sprite) {}

    record Ward(@EntityRef long sheep) {}

    @Event("flat:call")
    record Call(
            Size size, Mood mood, String words, @EntityRef long to) {}

    @EntityClass
    interface Thing {}

    @AutoClose
    private final Simulation simulation = Simulation.builder("flat")
            .entityClasses(Thing.class)
            .components(Herder.class)
            .build();

    private final FlatState herder = FlatState.of(Herder.class);
    private final BitSet all = BitSet.valueOf(new long[] {0b111111});
    private final BitSet changed = new BitSet();

    @Test
    void nestedRecordsAreFlattenedAndTransientFieldsLeftOut() {
        assertThat(herder.fields().stream()
                        .map(field ->
                                field.name() + " " + field.sizeBytes() + (field.holdsEntities() ? " refers" : "")))
                .containsExactly("size.x 4", "size.y 4", "mood 2", "name 0", "dog 8 refers", "wards 0 refers");
    }

    @Test
    void aReadTellsWhichFieldsHaveChanged() {
        long ada = simulation.spawn(Thing.class);
        simulation.add(ada, new Herder(new Size(1, 2), Mood.CALM, "Ada", ada, List.of(), null));
        herder.read(simulation, ada, all, changed);

        simulation.set(ada, new Herder(new Size(1, 3), Mood.CALM, "Ida", ada, List.of(), null));
        herder.read(simulation, ada, all, changed);

        assertThat(changed.stream()).containsExactly(1, 3);
    }

    @Test
    void aWriteAddsTheComponentAndMapsEntitiesAtAnyDepth() {
        long ada = simulation.spawn(Thing.class);
        long twin = simulation.spawn(Thing.class);
        simulation.add(ada, new Herder(new Size(1, 2), Mood.CROSS, "Ada", ada, List.of(new Ward(ada)), null));
        herder.read(simulation, ada, all, changed);

        herder.write(simulation, twin, all, _ -> twin);

        assertThat(simulation.get(twin, Herder.class))
                .isEqualTo(new Herder(new Size(1, 2), Mood.CROSS, "Ada", twin, List.of(new Ward(twin)), null));
    }

    @Test
    void whatIsNoValueOfAFieldIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> herder.setWord(2, 2))
                .withMessage("'mood' of herder cannot be 2");
        assertThatIllegalArgumentException().isThrownBy(() -> herder.setWord(4, -1));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> herder.setBytes(3, new byte[] {9, 0, 0, 0, 1}))
                .withMessageContaining("'name' of herder is damaged");
    }

    @Test
    void anEventComesOutAsItWentIn() {
        Call call = new Call(new Size(1, 2), Mood.CROSS, "Come by", simulation.spawn(Thing.class));
        FlatEvent sent = FlatEvent.of(Call.class);
        FlatEvent heard = sent.blank();
        simulation.bus().on("flat:call", heard::read);

        sent.set(call);
        sent.emit(simulation, Entities.NONE, LongUnaryOperator.identity());
        simulation.step();

        assertThat(heard.get(LongUnaryOperator.identity())).isEqualTo(call);
    }
}
