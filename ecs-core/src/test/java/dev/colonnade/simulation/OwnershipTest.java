package dev.colonnade.simulation;

import static dev.colonnade.fixture.Fixtures.assertEachIsUntimely;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.colonnade.ecs.ChunkView;
import dev.colonnade.ecs.Commands;
import dev.colonnade.ecs.EachChunk;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.Rows;
import dev.colonnade.ecs.Writes;
import dev.colonnade.fixture.Fixtures;
import dev.colonnade.fixture.Frozen;
import dev.colonnade.fixture.Health;
import dev.colonnade.fixture.HealthColumns;
import dev.colonnade.fixture.HealthEditor;
import dev.colonnade.fixture.HealthRef;
import dev.colonnade.fixture.Score;
import dev.colonnade.fixture.ScoreReduction;
import dev.colonnade.fixture.ScoreRef;
import dev.colonnade.fixture.Shield;
import dev.colonnade.fixture.ShieldCommands;
import dev.colonnade.fixture.Soldier;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Who may use a simulation and what it hands out, and until when. */
class OwnershipTest {
    static final class Hoarder {
        @EachEntity
        static void row(HealthRef health, ScoreReduction score, @Reads Journal journal) {
            score.addToCount(1);
            journal.add(health, score);
        }

        @EachChunk
        static void chunk(HealthColumns health, Rows rows, @Reads Journal journal) {
            journal.add(health, rows, health.points().writableSegment());
        }

        @EachStep
        static void once(
                Query query,
                HealthEditor editor,
                ScoreRef score,
                Commands commands,
                ShieldCommands shields,
                @Writes Journal journal) {
            journal.add(query, editor, score, commands, shields);
        }
    }

    private final Journal kept = new Journal();

    @AutoClose
    private final Simulation simulation = kept.builder(Hoarder.class).build();

    private final long soldier = simulation.spawn(Soldier.class);
    private final HealthEditor editor = simulation.access(HealthEditor.class);
    private final Query query = simulation.query(Filter.with());
    private final Chunks chunks = simulation.chunks(Filter.with());

    @Test
    void aChangeFromAnotherThreadIsRefusedAtOnce() throws InterruptedException, ExecutionException {
        long hash = simulation.stateHash();
        String owner = Thread.currentThread().getName();

        Fixtures.onAnotherThread(() -> {
            assertEachIsUntimely("belongs to thread '" + owner + "', not 'stranger'", ownersCalls());
            assertEachIsUntimely("move it with handOver", simulation::close);
        });

        assertThat(simulation.stateHash()).isEqualTo(hash);
    }

    @Test
    void handOverMovesTheSimulationWithItsEditorsAndQueries() throws InterruptedException, ExecutionException {
        Thread original = Thread.currentThread();
        FutureTask<Integer> work = new FutureTask<>(() -> {
            editor.points(simulation.spawn(Soldier.class), 5);
            simulation.step();
            int size = query.refresh().size();
            simulation.handOver(original);
            return size;
        });
        Thread heir = Thread.ofPlatform().name("heir").unstarted(work);

        simulation.handOver(heir);
        assertEachIsUntimely("belongs to thread 'heir'", ownersCalls());
        heir.start();

        assertThat(work.get()).isEqualTo(2);
        assertThat(simulation.despawn(soldier)).isTrue();
    }

    @Test
    void theSimulationCannotBeChangedWhileItShowsItsChunks() {
        chunks.forEach(chunk -> {
            kept.add(chunk);
            assertEachIsUntimely("cannot be used directly while it runs systems or shows its chunks", ownersCalls());
        });

        assertEachIsUntimely("A ChunkView was used after the call", kept.first(ChunkView.class)::rows);
    }

    @Test
    void aSystemCannotUseTheSimulationDirectly() {
        Script script = new Script();
        try (Simulation scripted = script.build()) {
            script.step(
                    scripted,
                    _ -> assertEachIsUntimely(
                            "In a system, take Commands",
                            () -> scripted.spawn(Soldier.class),
                            scripted::step,
                            scripted::close));

            assertThat(scripted.tick()).isOne();
        }
    }

    @Test
    void argumentsKeptPastTheirCallThrow() {
        simulation.step();

        assertEachIsUntimely(
                "was used after the call that it was given to",
                kept.first(HealthRef.class)::points,
                () -> kept.first(HealthRef.class).points(1),
                () -> kept.first(HealthColumns.class).points().fill(1),
                () -> kept.first(ScoreRef.class).count(1),
                kept.first(Rows.class)::count);
        assertEachIsUntimely(
                "An editor, query or operation of Hoarder.once was used outside its call",
                kept.first(Query.class)::size,
                kept.first(Query.class)::toArray,
                () -> kept.first(HealthEditor.class).points(soldier, 1));
        assertEachIsUntimely(
                "were used outside its call",
                () -> kept.first(Commands.class).spawn(Soldier.class),
                () -> kept.first(Commands.class).despawn(soldier),
                () -> kept.first(ShieldCommands.class).add(soldier, new Shield(1)),
                () -> kept.first(ScoreReduction.class).addToCount(1));
    }

    @Test
    void everyUseOfTheStateAfterCloseThrows() {
        simulation.step();
        HealthRef bound = editor.ref(soldier);
        List<MemorySegment> segments = new ArrayList<>(List.of(kept.first(MemorySegment.class)));
        chunks.forEach(chunk -> segments.add(chunk.block(Health.class)));

        simulation.close();
        simulation.close();

        String closed = "The simulation 'test' is closed";
        assertEachIsUntimely(closed, ownersCalls());
        assertEachIsUntimely(
                closed,
                simulation::entityCount,
                () -> simulation.isAlive(soldier),
                () -> simulation.id(soldier),
                () -> simulation.find("test-1"),
                () -> simulation.classOf(soldier),
                () -> editor.has(soldier),
                () -> editor.points(soldier),
                () -> kept.first(HealthEditor.class).points(soldier),
                bound::points);
        assertThat(segments)
                .hasSize(2)
                .allSatisfy(segment ->
                        assertThatIllegalStateException().isThrownBy(() -> segment.get(ValueLayout.JAVA_INT, 0)));
        assertThat(simulation.offHeapBytes()).isZero();
    }

    /** What only the owner may do, and only between steps. */
    private ThrowingCallable[] ownersCalls() {
        return new ThrowingCallable[] {
            () -> simulation.spawn(Soldier.class),
            () -> simulation.spawn(Soldier.class, new Frozen()),
            () -> simulation.spawnMany(Soldier.class, 2),
            () -> simulation.spawnMany(Soldier.class, new long[2]),
            () -> simulation.despawn(soldier),
            () -> simulation.add(soldier, new Frozen()),
            () -> simulation.remove(soldier, Frozen.class),
            () -> simulation.set(soldier, new Health(1)),
            () -> simulation.get(soldier, Health.class),
            () -> simulation.setResource(new Score(1, 1, 1, 1)),
            () -> simulation.systems().setEnabled("Hoarder.row", false),
            () -> simulation.systems().run("Hoarder.row"),
            () -> simulation.advance(1),
            () -> simulation.handOver(Thread.currentThread()),
            simulation::step,
            simulation::random,
            simulation::stateHash,
            simulation::trimMemory,
            () -> editor.points(soldier, 1),
            query::refresh,
            () -> query.forEach(_ -> {}),
            () -> chunks.forEach(_ -> {})
        };
    }
}
