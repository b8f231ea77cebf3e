package dev.colonnade.event;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Added;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.Removed;
import dev.colonnade.ecs.Writes;
import dev.colonnade.fixture.Fixtures;
import dev.colonnade.fixture.Shield;
import dev.colonnade.fixture.Soldier;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.Snapshot;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class AddedAndRemovedTest {
    /** The entities that got and lost a shield, as of the last run. */
    static final class Watch {
        final List<Long> added = new ArrayList<>();
        final List<Long> removed = new ArrayList<>();

        @EachStep
        static void look(@Added(Shield.class) Query added, @Removed(Shield.class) Query removed, @Writes Watch watch) {
            watch.added.clear();
            watch.removed.clear();
            added.forEach(watch.added::add);
            removed.forEach(watch.removed::add);
        }
    }

    private static final Shield SHIELD = new Shield(1);

    private final Watch watch = new Watch();

    @AutoClose
    private final Simulation simulation =
            Fixtures.builder(Watch.class).service(Watch.class, watch).build();

    private final long ann = simulation.spawn(Soldier.class);
    private final long bob = simulation.spawn(Soldier.class);

    @Test
    void thoseThatGotAComponentAreListedOnceInThatOrderAndOverwritingIsNotGetting() {
        simulation.add(bob, SHIELD);
        long born = simulation.spawn(Soldier.class, SHIELD);
        simulation.add(ann, SHIELD);
        simulation.remove(bob, Shield.class);
        simulation.add(bob, SHIELD);

        simulation.step();
        assertThat(watch.added).containsExactly(bob, born, ann);

        simulation.add(ann, new Shield(2));
        simulation.step();
        assertThat(watch.added).isEmpty();
    }

    @Test
    void thoseThatLostItAreListedDeadOrAliveAndNoLongerCountAsAdded() {
        simulation.add(ann, SHIELD);
        simulation.add(bob, SHIELD);
        simulation.despawn(bob);
        simulation.remove(ann, Shield.class);

        simulation.step();

        assertThat(watch.added).isEmpty();
        assertThat(watch.removed).containsExactly(bob, ann);
    }

    @Test
    void bulkSpawnsAndDespawnsAreListed() {
        long[] many = new long[3];
        simulation.spawnMany(Soldier.class, many, SHIELD);
        simulation.step();
        assertThat(watch.added).containsExactly(many[0], many[1], many[2]);

        simulation.despawnMany(many, 2);
        simulation.step();
        assertThat(watch.removed).containsExactly(many[0], many[1]);
    }

    @Test
    void aRestoreBringsBackTheListsAsTheyWereAndAddsNothing() {
        simulation.add(ann, SHIELD);
        simulation.step();
        simulation.add(bob, SHIELD);
        Snapshot snapshot = simulation.snapshot();
        simulation.step();
        simulation.despawn(ann);

        simulation.restore(snapshot);
        simulation.step();

        assertThat(watch.added).containsExactly(bob);
        assertThat(watch.removed).isEmpty();
    }
}
