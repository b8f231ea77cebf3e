package dev.colonnade.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.ChunkView;
import dev.colonnade.ecs.Filter;
import dev.colonnade.fixture.Fixtures;
import dev.colonnade.fixture.Mover;
import dev.colonnade.fixture.Position;
import dev.colonnade.fixture.Velocity;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** What consoles, pools and renderers need of a simulation. */
class ToolAccessTest {
    @AutoClose
    private final Simulation simulation = Fixtures.builder().build();

    @Test
    void setStateWritesPartOfABagOrNothing() {
        long mover = simulation.spawn(Mover.class, new Position(1, 2, 3));

        simulation.setState(mover, Map.of("position", Map.of("y", 7)));
        long hash = simulation.stateHash();

        assertThat(simulation.get(mover, Position.class)).isEqualTo(new Position(1, 7, 3));
        Fixtures.assertRefused(
                () -> simulation.setState(mover, Map.of("position", Map.of("x", 9), "velocity", Map.of("x", "fast"))),
                "velocity");
        Fixtures.assertRefused(() -> simulation.setState(mover, Map.of("positon", Map.of())), "positon");
        assertThat(simulation.stateHash()).isEqualTo(hash);
    }

    @Test
    void spawnsThatWereReservedTakeNoMoreMemory() {
        simulation.reserve(Mover.class, 5000);
        long bytes = simulation.memoryBytes();

        for (int i = 0; i < 5000; i++) {
            simulation.spawn(Mover.class);
        }

        assertThat(simulation.memoryBytes()).isEqualTo(bytes);
    }

    @Test
    void aChunksVersionRisesOnlyWithItsComponentAndWithARestore() {
        long mover = simulation.spawn(Mover.class);
        Snapshot start = simulation.snapshot();
        long first = ofChunk(chunk -> chunk.version(Position.class));

        simulation.set(mover, new Velocity(1, 0, 0));
        assertThat(this.<Long>ofChunk(chunk -> chunk.version(Position.class))).isEqualTo(first);

        simulation.set(mover, new Position(1, 0, 0));
        long written = ofChunk(chunk -> chunk.version(Position.class));
        simulation.restore(start);

        assertThat(written).isGreaterThan(first);
        assertThat(this.<Long>ofChunk(chunk -> chunk.version(Position.class))).isGreaterThan(written);
    }

    @Test
    void aChunkCopiesAndHashesItsRowsAndKnowsOfRelatives() {
        long first = simulation.spawn(Mover.class, new Position(1, 2, 3));
        long second = simulation.spawn(Mover.class, new Position(1, 2, 3));
        simulation.spawn(Mover.class, new Position(3, 2, 1));
        assertThat(this.<Boolean>ofChunk(ChunkView::hasRelatives)).isFalse();
        simulation.setParent(second, first);

        assertThat(this.<Boolean>ofChunk(ChunkView::hasRelatives)).isTrue();
        assertThat(this.<Position>ofChunk(chunk -> chunk.get(Position.class, 2)))
                .isEqualTo(new Position(3, 2, 1));
        assertThat(this.<Long>ofChunk(chunk -> chunk.hash(Position.class, 0)))
                .isEqualTo(this.<Long>ofChunk(chunk -> chunk.hash(Position.class, 1)))
                .isNotEqualTo(this.<Long>ofChunk(chunk -> chunk.hash(Position.class, 2)));
        long[] hashes = ofChunk(chunk -> {
            long[] mixed = new long[chunk.rows()];
            chunk.mixHashes(Position.class, mixed);
            return mixed;
        });
        assertThat(hashes[0]).isEqualTo(hashes[1]).isNotEqualTo(hashes[2]);
    }

    private <T> T ofChunk(Function<ChunkView, T> reader) {
        List<T> results = new ArrayList<>();
        simulation.chunks(Filter.with(Mover.class)).forEach(chunk -> results.add(reader.apply(chunk)));
        return results.getFirst();
    }
}
