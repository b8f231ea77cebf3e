package dev.colonnade.snapshot;

import static dev.colonnade.fixture.Fixtures.assertEachIsUntimely;
import static dev.colonnade.fixture.Fixtures.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import com.sun.management.ThreadMXBean;
import dev.colonnade.ecs.behavior.BehaviorException;
import dev.colonnade.fixture.Health;
import dev.colonnade.fixture.HealthEditor;
import dev.colonnade.fixture.Mover;
import dev.colonnade.fixture.Shield;
import dev.colonnade.fixture.Soldier;
import dev.colonnade.simulation.History;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.Snapshot;
import dev.colonnade.snapshot.Bank.Account;
import dev.colonnade.snapshot.Bank.Hook;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class HistoryTest {
    private final Bank bank = new Bank();

    @AutoClose
    private final Simulation simulation = bank.builder("bank").build();

    private final long ann = simulation.spawn(Bank.Customer.class);
    private final DepositEmitter deposits = simulation.emitter(DepositEmitter.class);
    private final History history = simulation.keepHistory(4);

    @Test
    void aRollbackRunsTheStepsAgainToTheSameStateAndSubscribersHearNothingTwice() {
        List<String> heard = new ArrayList<>();
        simulation.bus().trace("*", event -> heard.add(event.toString()));
        Bank.deposit(simulation, 1, 2, 3);
        long hash = simulation.stateHash();

        history.rollBack(3);
        assertThat(simulation.stateHash()).isEqualTo(hash);
        assertThat(simulation.stepsRun()).isEqualTo(6);

        Bank.deposit(simulation, 4);
        assertThat(heard).hasSize(8).doesNotHaveDuplicates();
    }

    @Test
    void itHoldsTheLastStepsWithTheirInput() {
        Bank.deposit(simulation, 1, 2, 3, 4, 5);
        simulation.emitter(ReceiptEmitter.class).emit(0);
        Bank.deposit(simulation, 6);

        assertThat(history.steps()).isEqualTo(4);
        assertThat(inputAt(2)).containsExactly("2 bank:deposit {\"amount\":3}");
        assertThat(inputAt(5)).as("no entity hears receipts").containsExactly("5 bank:deposit {\"amount\":6}");
        assertRefused(() -> inputAt(1), "Tick 1 is not in the history, which holds 4 steps before tick 6");
        assertRefused(() -> inputAt(6), "Tick 6 is not");
        assertRefused(() -> history.rollBack(5), "Cannot roll back 5 steps: the history holds 4");
        assertRefused(() -> history.rollBack(-1), "Cannot roll back -1");
        assertRefused(() -> simulation.keepHistory(0), "from 1 to 100000 steps, not 0");
    }

    @Test
    void lateInputJoinsItsStepAndLaterRollbacksAndPendingInputStaysPending() {
        Bank.deposit(simulation, 1, 2, 3);
        deposits.emit(4);

        history.rollBack(2, at(1, () -> deposits.emit(20)));
        history.rollBack(3);
        assertThat(depositsTaken()).containsExactly(1, 2, 20, 3);

        simulation.step();
        assertThat(depositsTaken()).containsExactly(1, 2, 20, 3, 4);
    }

    @Test
    void aCorrectionReplacesInputOrChangesTheStateForGood() {
        Bank.deposit(simulation, 1, 2, 3);

        history.rollBack(3, at(2, history::discardInput));
        history.rollBack(3, at(1, () -> simulation.set(ann, new Account(0, List.of(9), 0))));
        history.rollBack(3);

        assertThat(depositsTaken()).containsExactly(9, 2);
    }

    @Test
    void everyKindOfDirectChangeIsAKeyframeThatSurvivesARollback() {
        long bob = simulation.spawn(Soldier.class);
        List<Runnable> changes = List.of(
                () -> simulation.set(bob, new Health(1)),
                () -> simulation.access(HealthEditor.class).points(bob, 2),
                () -> simulation.add(bob, new Shield(1)),
                () -> simulation.remove(bob, Shield.class),
                () -> simulation.addTag(bob, "new"),
                () -> simulation.setParent(bob, ann),
                () -> simulation.setResource(new Bank.Books(0, "Save")),
                () -> simulation.random().nextLong(),
                () -> simulation.spawn(Mover.class),
                () -> simulation.despawn(bob));

        for (Runnable change : changes) {
            simulation.step();
            change.run();
            assertRollsBackToTheSameState(1);
            simulation.step();
            assertRollsBackToTheSameState(2);
        }
    }

    @Test
    void aCorrectionIsNotCarriedThroughAKeyframeButMayStartAtOne() {
        Bank.deposit(simulation, 1);
        simulation.addTag(ann, "rich");
        Bank.deposit(simulation, 2);

        assertEachIsUntimely("changed directly at tick 1", () -> history.rollBack(2, _ -> deposits.emit(9)));
        history.rollBack(1, _ -> deposits.emit(20));

        assertThat(depositsTaken()).containsExactly(1, 2, 20);
    }

    @Test
    void aCorrectionCannotStepRestoreOrRollBack() {
        Snapshot snapshot = simulation.snapshot();
        List<Runnable> calls = List.of(
                simulation::step, () -> simulation.restore(snapshot), () -> history.rollBack(0), history::close);

        for (Runnable call : calls) {
            simulation.step();
            assertEachIsUntimely("It is inside a rollback", () -> history.rollBack(1, _ -> call.run()));
        }
    }

    @Test
    void aStepThatFailedHalfDoneCanBeTriedAgainWithACorrection() {
        Bank.deposit(simulation, 1);
        bank.failing = Hook.UPDATE;
        assertThatExceptionOfType(BehaviorException.class).isThrownBy(() -> Bank.deposit(simulation, 2));
        assertEachIsUntimely("cannot go on", simulation::step);
        bank.failing = Hook.NONE;

        history.rollBack(2, at(0, () -> deposits.emit(10)));

        assertThat(depositsTaken()).containsExactly(1, 10, 2);
        assertThat(simulation.tick()).isEqualTo(2);
    }

    @Test
    void aReplayThatFailsHalfDoneStaysAtThatStep() {
        Bank.deposit(simulation, 1, 2, 3);

        assertThatExceptionOfType(BehaviorException.class)
                .isThrownBy(() -> history.rollBack(3, at(1, () -> bank.failing = Hook.UPDATE)));
        assertThat(simulation.tick()).isOne();

        bank.failing = Hook.NONE;
        history.rollBack(history.steps());
        assertThat(depositsTaken()).containsExactly(1, 2);
    }

    @Test
    void aReplayGoesOnPastAStepThatThrowsAndCompletes() {
        simulation.spawn(Bank.Auditor.class);
        Bank.deposit(simulation, 1, 2, 3);
        long hash = simulation.stateHash();

        assertThatExceptionOfType(BehaviorException.class)
                .isThrownBy(() -> history.rollBack(3, tick -> bank.failing = tick == 1 ? Hook.AUDIT : Hook.NONE));

        assertThat(simulation.stateHash()).isEqualTo(hash);
    }

    @Test
    void aRestoreEmptiesItAndAnotherHistoryEndsIt() {
        Bank.deposit(simulation, 1, 2);
        simulation.restore(simulation.snapshot());
        assertThat(history.steps()).isZero();
        simulation.step();
        assertThat(history.steps()).isOne();

        History next = simulation.keepHistory(1);
        simulation.step();

        assertThat(history.steps()).isZero();
        assertThat(next.steps()).isOne();
    }

    @Test
    void aSteadyRollbackMakesUnderAKibibyteOfGarbage() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        simulation.despawn(ann);
        simulation.spawnMany(Mover.class, 5000);

        long leastBytes = Long.MAX_VALUE;
        for (int step = 0; step < 20; step++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            simulation.step();
            history.rollBack(history.steps());
            leastBytes = Math.min(leastBytes, threads.getCurrentThreadAllocatedBytes() - before);
        }

        assertThat(leastBytes).isLessThan(1024);
    }

    private void assertRollsBackToTheSameState(int steps) {
        Snapshot before = simulation.snapshot();
        history.rollBack(steps);
        assertThat(before.diff(simulation.snapshot())).isEmpty();
    }

    private List<Integer> depositsTaken() {
        return simulation.get(ann, Account.class).deposits();
    }

    private List<String> inputAt(long tick) {
        List<String> input = new ArrayList<>();
        history.forEachInput(tick, event -> input.add(event.eventTick() + " " + event));
        return input;
    }

    private static LongConsumer at(long correctedTick, Runnable correction) {
        return tick -> {
            if (tick == correctedTick) {
                correction.run();
            }
        };
    }
}
