package dev.colonnade.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.Commands;
import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EachChunk;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.EntityRef;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.ecs.Rows;
import dev.colonnade.ecs.State;
import dev.colonnade.ecs.SystemException;
import dev.colonnade.ecs.Transient;
import dev.colonnade.fixture.Fixtures;
import dev.colonnade.simulation.Simulation;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class ParallelValuesTest {
    @State
    record Chatter(String said, List<String> heard) {}

    @Component
    record Memo(
            Map<String, Long> counts, @Transient @Nullable Object cache) {}

    @EntityClass(components = Chatter.class)
    interface Gossip {}

    static final class Talking {
        @EachEntity
        static void speak(long entity, ChatterRef chatter, GameRandom random, MemoCommands memos, Commands commands) {
            chatter.said("x".repeat(random.wholeBetween(0, 40)));
            if (random.chance(0.3)) {
                memos.add(entity, new Memo(Map.of(chatter.said(), entity), null));
            } else if (random.chance(0.1)) {
                commands.despawn(entity);
            }
        }

        @EachChunk
        static void listen(ChatterColumns chatter, Rows rows) {
            for (int row = 0; row < rows.count(); row++) {
                chatter.heard()
                        .set(
                                row,
                                List.of(chatter.said().get(row), chatter.said().get(0)));
            }
        }

        @EachEntity
        static void remember(long entity, MemoRef memo, ChatterCommands chatter) {
            memo.cache(memo.counts().toString());
            chatter.said(entity, String.valueOf(memo.cache()));
        }
    }

    static final class Stammering {
        @EachEntity
        static void stammer(ChatterRef chatter) {
            chatter.said(chatter.said() + ", and more");
            throw new UnsupportedOperationException();
        }
    }

    @Component
    record Friends(List<@EntityRef Long> all) {}

    static final class Befriending {
        @EachStep
        static void meet(Commands commands, FriendsCommands friends) {
            long stranger = commands.spawn(Gossip.class);
            friends.add(stranger, new Friends(List.of(stranger)));
        }
    }

    @Test
    void aListCannotHoldAnEntityThatACommandIsYetToSpawn() {
        try (Simulation simulation =
                Fixtures.builder(Befriending.class).entityClasses(Gossip.class).build()) {
            assertThatThrownBy(simulation::step)
                    .hasMessageContaining("'friends.all[0]' is an entity from Commands.spawn");
        }
    }

    @Test
    void valuesWrittenInParallelGiveOneHashOnAnyNumberOfThreads() {
        assertThat(IntStream.of(2, 8).mapToLong(ParallelValuesTest::hashOn)).containsOnly(hashOn(1));
    }

    @Test
    void aSystemThatThrowsAfterAWriteLeavesTheValueReadable() {
        try (Simulation simulation =
                Fixtures.builder(Stammering.class).entityClasses(Gossip.class).build()) {
            long gossip = simulation.spawn(new GossipSpawn().said("this"));

            assertThatThrownBy(simulation::step).isInstanceOf(SystemException.class);

            assertThat(simulation.get(gossip, Chatter.class).said()).isEqualTo("this, and more");
        }
    }

    private static long hashOn(int threads) {
        try (Simulation simulation = Fixtures.builder(Talking.class)
                .entityClasses(Gossip.class)
                .threads(threads)
                .build()) {
            simulation.spawnMany(Gossip.class, Fixtures.CROWD);
            for (int step = 0; step < 4; step++) {
                simulation.step();
            }
            return simulation.stateHash();
        }
    }
}
