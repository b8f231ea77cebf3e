package dev.colonnade.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Changed;
import dev.colonnade.ecs.EachChunk;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.Rows;
import dev.colonnade.fixture.Fixtures;
import dev.colonnade.fixture.Health;
import dev.colonnade.fixture.HealthColumns;
import dev.colonnade.fixture.HealthEditor;
import dev.colonnade.fixture.HealthRef;
import dev.colonnade.fixture.Score;
import dev.colonnade.fixture.ScoreRef;
import dev.colonnade.fixture.Soldier;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** The world has a full chunk and one of 6 rows, so a count of rows tells which were seen. */
class ChangedTest {
    static final class Watchers {
        @EachChunk
        @Changed(Health.class)
        static void watch(HealthColumns health, Rows rows, @Reads Journal journal) {
            journal.add(rows.count());
            health.points().add(0);
        }

        @EachEntity
        static void hurtTheMarked(HealthRef health) {
            if (health.points() == 1029) {
                health.points(0);
            }
        }

        @EachStep
        static void count(@Changed(Health.class) Query changed, ScoreRef score) {
            score.count(changed.size());
        }
    }

    private final Journal journal = new Journal();

    @AutoClose
    private final Simulation simulation = journal.builder(Watchers.class).build();

    private final long[] soldiers = Fixtures.soldiers(simulation, 1030);

    @Test
    void aSystemSeesEverythingOnceAndThenOnlyWhatOthersWrote() {
        assertThat(seenInAStep()).containsExactly(1024, 6);
        assertThat(seenInAStep()).containsExactly(6);
        assertThat(seenInAStep()).isEmpty();
    }

    @Test
    void writesAndStructuralChangesBetweenStepsAreSeen() {
        settle();

        simulation.set(soldiers[0], new Health(1));
        assertThat(seenInAStep()).containsExactly(1024);
        simulation.access(HealthEditor.class).points(soldiers[1025], 1);
        assertThat(seenInAStep()).containsExactly(6);
        simulation.spawn(Soldier.class);
        assertThat(seenInAStep()).containsExactly(7);
    }

    @Test
    void aQueryParameterSeesWhatEarlierSystemsOfTheStepWrote() {
        settle();
        assertThat(simulation.resource(Score.class).count()).isZero();

        simulation.systems().setEnabled("Watchers.watch", false);
        simulation.set(soldiers[1025], new Health(1029));
        simulation.systems().run("Watchers.count");
        simulation.step();

        assertThat(simulation.resource(Score.class).count()).isEqualTo(6);
    }

    @Test
    void aSystemThatWasDisabledSeesAllThatItMissed() {
        settle();
        simulation.systems().setEnabled("Watchers.watch", false);
        simulation.set(soldiers[0], new Health(1));
        settle();
        simulation.systems().setEnabled("Watchers.watch", true);

        assertThat(seenInAStep()).containsExactly(1024);
    }

    @Test
    void readersOutsideEachSeeAChangeOnceAndHideItFromNoSystem() {
        settle();
        Filter changed = Filter.with().changed(Health.class);
        Query query = simulation.query(changed);
        Chunks chunks = simulation.chunks(changed);
        assertThat(query.size()).isEqualTo(1030);
        assertThat(rowsOf(chunks)).containsExactly(1024, 6);

        simulation.set(soldiers[1025], new Health(1));

        assertThat(query.refresh().size()).isEqualTo(6);
        assertThat(query.refresh().isEmpty()).isTrue();
        assertThat(rowsOf(chunks)).containsExactly(6);
        assertThat(rowsOf(chunks)).isEmpty();
        assertThat(seenInAStep()).containsExactly(6);
    }

    private List<Object> seenInAStep() {
        simulation.step();
        return journal.drain();
    }

    private void settle() {
        IntStream.range(0, 3).forEach(_ -> seenInAStep());
    }

    private static List<Integer> rowsOf(Chunks chunks) {
        List<Integer> rows = new ArrayList<>();
        chunks.forEach(chunk -> rows.add(chunk.rows()));
        return rows;
    }
}
