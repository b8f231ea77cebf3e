package dev.colonnade.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Changed;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.Resource;
import dev.colonnade.fixture.Fixtures;
import dev.colonnade.fixture.Health;
import dev.colonnade.fixture.Soldier;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.Snapshot;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class ChangeMarksTest {
    @Resource
    record Noticed(int rows) {}

    interface Noticing {
        @EachStep
        static void notice(@Changed(Health.class) Query changed, NoticedRef noticed) {
            noticed.rows(changed.size());
        }
    }

    @AutoClose
    private final Simulation simulation = Fixtures.builder(Noticing.class).build();

    private final long soldier = simulation.spawn(Soldier.class);

    @Test
    void aSystemSeesAsChangedWhatItWouldHaveWithoutTheRestore() {
        simulation.step();
        Snapshot quiet = simulation.snapshot();
        simulation.set(soldier, new Health(1));
        Snapshot changed = simulation.snapshot();
        simulation.step();

        assertThat(noticedAfter(quiet)).isZero();
        assertThat(noticedAfter(changed)).isOne();
    }

    @Test
    void aReaderOutsideSeesEveryRestoreAsAChange() {
        Snapshot snapshot = simulation.snapshot();
        Query changed = simulation.query(Filter.with().changed(Health.class));
        assertThat(changed.refresh().toArray()).isEmpty();

        simulation.restore(snapshot);

        assertThat(changed.refresh().toArray()).containsExactly(soldier);
    }

    @Test
    void whetherASystemIsEnabledIsRestored() {
        Snapshot enabled = simulation.snapshot();
        simulation.systems().setEnabled("Noticing.notice", false);
        Snapshot disabled = simulation.snapshot();

        assertThat(noticedAfter(enabled)).isOne();
        assertThat(noticedAfter(disabled)).isZero();
    }

    private int noticedAfter(Snapshot snapshot) {
        simulation.restore(snapshot);
        simulation.step();
        return simulation.resource(Noticed.class).rows();
    }
}
