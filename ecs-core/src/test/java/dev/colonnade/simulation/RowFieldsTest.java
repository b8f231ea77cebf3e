package dev.colonnade.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.SystemException;
import dev.colonnade.fixture.Fixtures;
import dev.colonnade.fixture.Mover;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A row system's loop copies only the fields that its source names, so every way of naming one must be seen. */
class RowFieldsTest {
    record Pair(int low, int high) {}

    @Component
    record Ledger(int in, int input, Pair pair, boolean open) {}

    private static final Ledger BEFORE = new Ledger(1, 2, new Pair(3, 4), true);
    private static final Ledger AFTER = new Ledger(1, 5, new Pair(3, 4), true);

    interface Ways {
        @EachEntity
        static void direct(LedgerRef ledger) {
            ledger.input(ledger.open() ? ledger.in() + ledger.pairHigh() : 0);
        }

        @EachEntity
        static void nestedRecord(LedgerRef ledger) {
            ledger.input(ledger.pair().high() + 1);
        }

        @EachEntity
        static void wholeRecord(LedgerRef ledger) {
            Ledger old = ledger.get();
            ledger.set(new Ledger(old.in(), 5, old.pair(), old.open()));
        }

        @EachEntity
        static void passedOn(LedgerRef ledger) {
            direct(ledger);
        }

        @EachEntity
        static void aliased(LedgerRef ledger) {
            LedgerRef alias = ledger;
            alias.input(alias.pairHigh() + ledger.in());
        }

        @EachEntity
        static void inALambda(LedgerRef ledger) {
            Runnable work = () -> ledger.input(ledger.pairLow() + 2);
            work.run();
        }

        @EachEntity
        static void byMethodReference(LedgerRef ledger) {
            IntConsumer setter = ledger::input;
            setter.accept(5);
        }

        @EachEntity
        static void someRows(LedgerRef ledger) {
            if (ledger.in() == 1) {
                ledger.input(5);
            }
        }

        @EachEntity
        static void thenThrows(LedgerRef ledger) {
            ledger.input(5);
            throw new ArithmeticException();
        }
    }

    @AutoClose
    private final Simulation simulation = Fixtures.builder(Ways.class).build();

    @ParameterizedTest
    @ValueSource(
            strings = {"direct", "nestedRecord", "wholeRecord", "passedOn", "aliased", "inALambda", "byMethodReference"
            })
    void theNamedFieldIsWrittenAndTheOthersKeepTheirValues(String way) {
        long[] entities = new long[1500];
        simulation.spawnMany(Mover.class, entities, BEFORE);

        simulation.systems().run("Ways." + way);

        for (long entity : entities) {
            assertThat(simulation.get(entity, Ledger.class)).isEqualTo(AFTER);
        }
    }

    @Test
    void rowsThatASystemDoesNotWriteKeepTheirValues() {
        Ledger other = new Ledger(7, 8, new Pair(9, 10), false);
        long written = simulation.spawn(Mover.class, BEFORE);
        long skipped = simulation.spawn(Mover.class, other);

        simulation.systems().run("Ways.someRows");

        assertThat(simulation.get(written, Ledger.class)).isEqualTo(AFTER);
        assertThat(simulation.get(skipped, Ledger.class)).isEqualTo(other);
    }

    @Test
    void whatASystemWroteBeforeItThrewCanBeRead() {
        long first = simulation.spawn(Mover.class, BEFORE);
        long second = simulation.spawn(Mover.class, BEFORE);

        assertThatThrownBy(() -> simulation.systems().run("Ways.thenThrows")).isInstanceOf(SystemException.class);

        assertThat(simulation.get(first, Ledger.class)).isEqualTo(AFTER);
        assertThat(simulation.get(second, Ledger.class)).isEqualTo(BEFORE);
    }
}
