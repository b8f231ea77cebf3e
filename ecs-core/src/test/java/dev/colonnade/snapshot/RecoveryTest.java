package dev.colonnade.snapshot;

import static dev.colonnade.fixture.Fixtures.assertEachIsUntimely;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.Commands;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.SystemException;
import dev.colonnade.ecs.behavior.BehaviorException;
import dev.colonnade.fixture.Health;
import dev.colonnade.fixture.HealthView;
import dev.colonnade.fixture.Mover;
import dev.colonnade.fixture.ScoreReduction;
import dev.colonnade.fixture.Soldier;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.Snapshot;
import dev.colonnade.snapshot.Bank.Hook;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RecoveryTest {
    interface Counting {
        @EachEntity
        static void count(HealthView health, ScoreReduction score, Commands commands, DepositEmitter deposits) {
            score.addToCount(1);
            commands.spawn(Mover.class);
            deposits.emit(6 / health.points());
        }
    }

    private final Bank bank = new Bank();

    @AutoClose
    private final Simulation simulation =
            bank.builder("bank").systems(Counting.class).build();

    private final long soldier = simulation.spawn(Soldier.class, new Health(2));
    private Snapshot start;
    private long hashAfterAStep;

    @BeforeEach
    void rehearse() {
        simulation.spawn(Bank.Customer.class);
        start = simulation.snapshot();
        simulation.step();
        hashAfterAStep = simulation.stateHash();
    }

    @Test
    void nothingThatAFailedSystemRecordedOutlivesARestore() {
        simulation.set(soldier, new Health(0));

        assertThatExceptionOfType(SystemException.class).isThrownBy(simulation::step);

        assertRecovers("Counting.count failed and left a step half done");
    }

    @Test
    void aFailedUpdateStopsTheSimulationUntilARestore() {
        bank.failing = Hook.UPDATE;

        assertThatExceptionOfType(BehaviorException.class).isThrownBy(simulation::step);

        assertRecovers("Saving failed and left a step half done");
    }

    @Test
    void aFailedRestoreStopsTheSimulationUntilAnotherOne() {
        bank.failing = Hook.READY;

        assertThatThrownBy(() -> simulation.restore(start)).hasMessageContaining("bankrupt");

        assertRecovers("half done");
    }

    private void assertRecovers(String complaint) {
        bank.failing = Hook.NONE;
        assertEachIsUntimely(complaint, simulation::step, simulation::snapshot);

        simulation.restore(start);
        simulation.step();

        assertThat(simulation.stateHash()).isEqualTo(hashAfterAStep);
    }
}
