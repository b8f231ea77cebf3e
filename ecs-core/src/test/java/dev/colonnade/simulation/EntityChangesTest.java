package dev.colonnade.simulation;

import static dev.colonnade.fixture.Fixtures.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.Query;
import dev.colonnade.fixture.Fixtures;
import dev.colonnade.fixture.Frozen;
import dev.colonnade.fixture.Health;
import dev.colonnade.fixture.Mover;
import dev.colonnade.fixture.Soldier;
import dev.colonnade.fixture.Velocity;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class EntityChangesTest {
    private final Simulation simulation = Fixtures.builder().build();
    private final EntityChanges changes = new EntityChanges(Filter.with().without(Frozen.class));
    private final Map<Long, String> known = new HashMap<>();

    @AfterEach
    void close() {
        simulation.close();
    }

    @Test
    void onlyTheDifferenceIsToldAndWhatWentComesFirst() {
        long first = simulation.spawn(Soldier.class);
        assertThat(poll(simulation)).containsExactly("+test-1 Soldier");

        simulation.despawn(simulation.spawn(Soldier.class));
        simulation.spawn(Mover.class);
        simulation.despawn(first);

        assertThat(poll(simulation)).containsExactly("-test-1 Soldier", "+test-3 Mover");
        assertThat(poll(simulation)).isEmpty();
    }

    @Test
    void anEntityGoesAndAppearsAsItLeavesAndMeetsTheFilter() {
        long soldier = simulation.spawn(Soldier.class);
        poll(simulation);

        simulation.add(soldier, new Velocity(1, 0, 0));
        assertThat(poll(simulation)).isEmpty();
        simulation.add(soldier, new Frozen());
        assertThat(poll(simulation)).containsExactly("-test-1 Soldier");
        simulation.remove(soldier, Frozen.class);
        assertThat(poll(simulation)).containsExactly("+test-1 Soldier");
    }

    @Test
    void aHandleThatARestoreGivesToAnotherEntityGoesAndAppears() {
        Snapshot empty = simulation.snapshot();
        long handle = simulation.spawn(Soldier.class);
        poll(simulation);

        simulation.restore(empty);
        simulation.spawn(Soldier.class);
        assertThat(poll(simulation)).isEmpty();

        simulation.restore(empty);
        assertThat(simulation.spawn(Mover.class)).isEqualTo(handle);
        assertThat(poll(simulation)).containsExactly("-test-1 Soldier", "+test-1 Mover");
    }

    @Test
    void itAgreesWithAQueryThroughStepsRollbacksAndLoadsAndChangesNoHash() {
        try (Simulation battle = Battle.start(2, true);
                Simulation unwatched = Battle.start(1, true)) {
            History history = battle.keepHistory(2);
            battle.step();
            SavedSimulation saved =
                    SaveGame.of(battle.snapshot(), Migrations.NONE, Map.of()).running();
            unwatched.step();
            for (int step = 0; step < 3; step++) {
                battle.step();
                unwatched.step();
                assertThat(poll(battle)).isNotEmpty();
                assertKnowsAllOf(battle);
            }
            history.rollBack(2);
            assertThat(poll(battle)).isEmpty();
            assertThat(battle.stateHash()).isEqualTo(unwatched.stateHash());

            battle.load(saved);
            assertThat(poll(battle)).hasSizeBetween(100, Fixtures.CROWD / 10);
            assertKnowsAllOf(battle);
        }
    }

    @Test
    void anotherSimulationReplacesAllOfOneThatIsClosed() {
        simulation.spawn(Soldier.class);
        poll(simulation);
        simulation.close();

        try (Simulation next = Fixtures.builder().name("next").build()) {
            next.spawn(Soldier.class);
            assertThat(poll(next)).containsExactly("-test-1 Soldier", "+next-1 Soldier");
        }
    }

    @Test
    void whatAListenerChangesOrMissesByThrowingIsToldNextTime() {
        Fixtures.soldiers(simulation, 3);

        assertThatThrownBy(() -> changes.poll(simulation, _ -> {}, entity -> {
                    known.put(entity, "first");
                    simulation.despawn(entity);
                    poll(simulation);
                }))
                .hasMessageContaining("its own listeners");

        assertThat(poll(simulation)).containsExactlyInAnyOrder("-first", "+test-2 Soldier", "+test-3 Soldier");
    }

    @Test
    void pollingMakesNoGarbage() {
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        LongConsumer ignore = _ -> {};
        long garbage = -1;
        long soldier = simulation.spawn(Soldier.class);
        for (int round = 0; round < 5; round++) {
            simulation.despawn(soldier);
            soldier = simulation.spawn(Soldier.class);
            long before = threads.getCurrentThreadAllocatedBytes();
            changes.poll(simulation, ignore, ignore);
            garbage = threads.getCurrentThreadAllocatedBytes() - before;
        }
        assertThat(garbage).isZero();
    }

    @Test
    void aFilterThatItCannotFollowIsRefused() {
        assertRefused(() -> new EntityChanges(Filter.with().tagged("enemy")), "tagged");
        assertRefused(() -> new EntityChanges(Filter.with().changed(Health.class)), "changed");
    }

    private List<String> poll(Simulation polled) {
        List<String> told = new ArrayList<>();
        changes.poll(polled, went -> told.add("-" + known.remove(went)), appeared -> {
            assertThat(known.put(appeared, describe(polled, appeared))).isNull();
            told.add("+" + known.get(appeared));
        });
        return told;
    }

    private void assertKnowsAllOf(Simulation polled) {
        Query all = polled.query(Filter.with());
        Map<Long, String> expected = new HashMap<>();
        for (int i = 0; i < all.size(); i++) {
            expected.put(all.get(i), describe(polled, all.get(i)));
        }
        assertThat(known).isEqualTo(expected);
    }

    private static String describe(Simulation owner, long entity) {
        return owner.id(entity) + " " + owner.classOf(entity).getSimpleName();
    }
}
