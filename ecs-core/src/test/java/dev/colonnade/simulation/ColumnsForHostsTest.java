package dev.colonnade.simulation;

import static dev.colonnade.fixture.Fixtures.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.ChunkView;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.State;
import dev.colonnade.fixture.Health;
import dev.colonnade.fixture.Position;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.ReadOnlyBufferException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class ColumnsForHostsTest {
    record Size(double wide, double high) {}

    @State
    record Sign(String words, Size size) {}

    @EntityClass(components = {Sign.class, Position.class})
    interface Signpost {}

    @Test
    void aColumnAndItsBufferAreTheSimulationsOwnMemoryAndReadOnly() {
        try (Simulation simulation = open()) {
            long second = simulation.spawn(Signpost.class, new Position(4, 5, 6));
            MemorySegment column = read(simulation, chunk -> chunk.column(Position.class, "y"));
            ByteBuffer buffer = read(simulation, chunk -> chunk.buffer(Position.class, "y"));

            simulation.set(second, new Position(0, 9, 0));

            assertThat(column.getAtIndex(ValueLayout.JAVA_FLOAT, 1)).isEqualTo(9);
            assertThat(column.isReadOnly()).isTrue();
            assertThat(buffer.isDirect()).isTrue();
            assertThat(List.of(buffer.getFloat(), buffer.getFloat())).containsExactly(2f, 9f);
            assertThat(buffer.hasRemaining()).isFalse();
            assertThatThrownBy(() -> buffer.putFloat(0, 1)).isInstanceOf(ReadOnlyBufferException.class);
            ByteBuffer again = read(simulation, chunk -> chunk.buffer(Position.class, "y"));
            assertThat(again).isSameAs(buffer);
            assertThat(again.remaining()).isEqualTo(8);
        }
    }

    @Test
    void aStatesFieldsGoByTheirPathsAndOtherNamesAreRefused() {
        try (Simulation simulation = open()) {
            assertThat(read(simulation, chunk -> chunk.buffer(Sign.class, "size.high"))
                            .getDouble())
                    .isEqualTo(8);
            assertRefused(() -> read(simulation, chunk -> chunk.column(Position.class, "w")), "'w'", "[x, y, z]");
            assertRefused(() -> read(simulation, chunk -> chunk.column(Sign.class, "words")), "Sign.words", "get");
            assertRefused(() -> read(simulation, chunk -> chunk.buffer(Health.class, "points")), "has no Health");
        }
    }

    @Test
    void aColumnThrowsOnceItsSimulationIsClosed() {
        MemorySegment column;
        try (Simulation simulation = open()) {
            column = read(simulation, chunk -> chunk.column(Position.class, "x"));
        }
        assertThatIllegalStateException().isThrownBy(() -> column.get(ValueLayout.JAVA_FLOAT, 0));
    }

    @Test
    @Timeout(60)
    void aViewOfABufferKeepsItsMemoryUntilItIsCollected() throws InterruptedException {
        AtomicReference<FloatBuffer> kept = new AtomicReference<>();
        WeakReference<Simulation> closed = lendAndClose(kept);
        MemorySegment.Scope memory = MemorySegment.ofBuffer(kept.get()).scope();
        collectUntil(() -> closed.get() == null);

        assertThat(kept.get().get(0)).isEqualTo(1);

        kept.set(null);
        collectUntil(() -> !memory.isAlive());
    }

    private static void collectUntil(BooleanSupplier done) throws InterruptedException {
        while (!done.getAsBoolean()) {
            System.gc();
            Thread.sleep(20);
        }
    }

    private static WeakReference<Simulation> lendAndClose(AtomicReference<FloatBuffer> into) {
        try (Simulation simulation = open()) {
            into.set(
                    read(simulation, chunk -> chunk.buffer(Position.class, "x")).asFloatBuffer());
            return new WeakReference<>(simulation);
        }
    }

    private static Simulation open() {
        Simulation simulation =
                Simulation.builder("road").entityClasses(Signpost.class).build();
        simulation.spawn(Signpost.class, new Position(1, 2, 3), new Sign("Stop", new Size(7, 8)));
        return simulation;
    }

    private static <T> T read(Simulation simulation, Function<ChunkView, T> reader) {
        List<T> results = new ArrayList<>();
        simulation.chunks(Filter.with(Signpost.class)).forEach(chunk -> results.add(reader.apply(chunk)));
        return results.getFirst();
    }
}
