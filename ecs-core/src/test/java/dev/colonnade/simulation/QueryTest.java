package dev.colonnade.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.EachChunk;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.With;
import dev.colonnade.ecs.Without;
import dev.colonnade.ecs.Writes;
import dev.colonnade.fixture.Fixtures;
import dev.colonnade.fixture.Frozen;
import dev.colonnade.fixture.Health;
import dev.colonnade.fixture.HealthColumns;
import dev.colonnade.fixture.HealthLookup;
import dev.colonnade.fixture.HealthRef;
import dev.colonnade.fixture.Mover;
import dev.colonnade.fixture.Shield;
import dev.colonnade.fixture.ShieldColumnsView;
import dev.colonnade.fixture.ShieldView;
import dev.colonnade.fixture.Soldier;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class QueryTest {
    static final class Selective {
        @EachEntity
        @With(Shield.class)
        @Without(Frozen.class)
        static void filtered(long entity, @Reads Journal journal) {
            journal.add(entity);
        }

        @EachEntity
        static void optionalRow(HealthRef health, @Nullable ShieldView shield) {
            health.points(shield == null ? -1 : shield.strength());
        }

        @EachChunk
        static void optionalChunk(HealthColumns health, @Nullable ShieldColumnsView shield) {
            health.points().fill(shield == null ? -1 : shield.strength().get(0));
        }

        @EachStep
        static void weakestFirst(
                @With(Health.class) @Without(Frozen.class) Query soldiers,
                HealthLookup health,
                @Writes Journal journal) {
            soldiers.sortBy(health::points).forEach(soldier -> journal.add(health.points(soldier)));
        }
    }

    private final Journal journal = new Journal();

    @AutoClose
    private final Simulation simulation = journal.builder(Selective.class).build();

    @Test
    void withAndWithoutSelectEntities() {
        simulation.spawn(Soldier.class);
        simulation.spawn(Soldier.class, new Shield(1), new Frozen());
        long match = simulation.spawn(Mover.class, new Shield(1));

        simulation.systems().run("Selective.filtered");

        assertThat(journal.drain()).containsExactly(match);
        assertThat(simulation
                        .query(Filter.with(Shield.class).without(Frozen.class))
                        .toArray())
                .containsExactly(match);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Selective.optionalRow", "Selective.optionalChunk"})
    void anOptionalComponentIsNullWhereItIsMissing(String system) {
        long bare = simulation.spawn(Soldier.class);
        long shielded = simulation.spawn(Soldier.class, new Shield(7));

        simulation.systems().run(system);

        assertThat(simulation.get(bare, Health.class).points()).isEqualTo(-1);
        assertThat(simulation.get(shielded, Health.class).points()).isEqualTo(7);
    }

    @Test
    void aSystemsQueryIsRefreshedForEachRunAndCanBeSorted() {
        simulation.spawn(Soldier.class, new Health(5));
        simulation.systems().run("Selective.weakestFirst");
        simulation.spawn(Soldier.class, new Health(3), new Shield(1));
        simulation.spawn(Soldier.class, new Health(1), new Frozen());
        simulation.systems().run("Selective.weakestFirst");

        assertThat(journal.drain()).containsExactly(5, 3, 5);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 17, 1500})
    void sortingIsStableAndPutsNanLast(int count) {
        Random random = new Random(count);
        Map<Long, Double> keys = new LinkedHashMap<>();
        for (long soldier : Fixtures.soldiers(simulation, count)) {
            keys.put(soldier, random.nextInt(5) == 0 ? Double.NaN : random.nextInt(-5, 5));
        }

        long[] sorted = everyone().sortBy(keys::get).toArray();

        assertThat(sorted)
                .isEqualTo(keys.keySet().stream()
                        .sorted(Comparator.comparing(keys::get))
                        .mapToLong(Long::longValue)
                        .toArray());
    }

    @Test
    void sortingDropsTheDead() {
        long[] soldiers = Fixtures.soldiers(simulation, 3);
        Query query = everyone();
        simulation.despawn(soldiers[1]);

        assertThat(query.sortBySpawnOrder().toArray()).containsExactly(soldiers[0], soldiers[2]);
    }

    @ParameterizedTest(name = "victim {0}, nested {1}")
    @CsvSource({"0,false", "2,false", "4,false", "0,true", "2,true", "4,true"})
    void despawningInALoopVisitsEachSurvivorOnce(int victimIndex, boolean nested) {
        long[] soldiers = Fixtures.soldiers(simulation, 6);
        long victim = soldiers[victimIndex];
        List<Long> visited = new ArrayList<>();
        Query query = everyone();

        query.forEach(current -> {
            visited.add(current);
            if (current == soldiers[2]) {
                if (nested) {
                    despawnInInnerLoop(query, victim, soldiers);
                } else {
                    simulation.despawn(victim);
                }
                simulation.spawn(Soldier.class);
            }
        });

        assertThat(visited)
                .isEqualTo(LongStream.of(soldiers)
                        .filter(soldier -> soldier != victim || victimIndex <= 2)
                        .boxed()
                        .toList());
    }

    @Test
    void aQueryCannotBeRefreshedOrSortedInsideItsOwnLoop() {
        simulation.spawn(Soldier.class);
        Query query = everyone();

        Fixtures.assertEachIsUntimely(
                "cannot be refreshed or sorted inside its own forEach",
                () -> query.forEach(_ -> query.refresh()),
                () -> query.forEach(_ -> query.sortBySpawnOrder()));
        assertThat(query.refresh().size()).isOne();
    }

    @Test
    void chunksShowColumnsReadOnly() {
        long[] soldiers = Fixtures.soldiers(simulation, 1030);

        simulation.chunks(Filter.with(Health.class)).forEach(chunk -> {
            MemorySegment block = chunk.block(Health.class);
            int last = chunk.rows() - 1;
            journal.add(chunk.entityClass(), chunk.entity(last), block.getAtIndex(ValueLayout.JAVA_INT, last));
            assertThat(block.isReadOnly()).isTrue();
            Fixtures.assertRefused(() -> chunk.block(Shield.class), "has no component 'shield'");
        });

        assertThat(journal.drain())
                .containsExactly(Soldier.class, soldiers[1023], 1023, Soldier.class, soldiers[1029], 1029);
    }

    private void despawnInInnerLoop(Query query, long victim, long[] soldiers) {
        List<Long> visited = new ArrayList<>();
        query.forEach(other -> {
            visited.add(other);
            if (other == victim) {
                simulation.despawn(other);
            }
        });
        assertThat(visited).isEqualTo(LongStream.of(soldiers).boxed().toList());
    }

    private Query everyone() {
        return simulation.query(Filter.with());
    }
}
