package dev.colonnade.snapshot;

import static dev.colonnade.fixture.Fixtures.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.Transient;
import dev.colonnade.fixture.Fixtures;
import dev.colonnade.fixture.HealthLookup;
import dev.colonnade.fixture.Mover;
import dev.colonnade.fixture.Score;
import dev.colonnade.fixture.Shield;
import dev.colonnade.fixture.Soldier;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.simulation.Snapshot;
import dev.colonnade.snapshot.Bank.Account;
import dev.colonnade.snapshot.Bank.Books;
import dev.colonnade.snapshot.Bank.Customer;
import dev.colonnade.snapshot.Bank.Hook;
import dev.colonnade.snapshot.Bank.Portrait;
import dev.colonnade.storage.MemoryBudgetException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RestoreTest {
    @EntityClass
    interface Robber {}

    @Component
    record Keepsake(@Transient Object item) {}

    private final Bank bank = new Bank();

    @AutoClose
    private final Simulation simulation = bank.builder("bank").build();

    private final long ann = simulation.spawn(new CustomerSpawn().withId("ann").withTags("rich"));

    @Test
    void aRestoreGoesBackwardsAndForwardsWithHandlesMeaningWhatTheyDid() {
        Bank.deposit(simulation, 1);
        Snapshot early = simulation.snapshot();
        long earlyHash = simulation.stateHash();
        Bank.deposit(simulation, 2);
        simulation.despawn(ann);
        long bob = simulation.spawn(Customer.class);
        Snapshot late = simulation.snapshot();
        long lateHash = simulation.stateHash();

        simulation.restore(early);
        assertThat(simulation.stateHash()).isEqualTo(earlyHash);
        assertThat(simulation.tick()).isEqualTo(early.tick()).isOne();
        assertThat(simulation.get(ann, Account.class).deposits()).containsExactly(1);
        assertThat(simulation.query(Filter.with().tagged("rich")).toArray()).containsExactly(simulation.find("ann"));
        assertThat(simulation.isAlive(bob)).isFalse();

        simulation.restore(late);
        assertThat(simulation.stateHash()).isEqualTo(lateHash);
        assertThat(simulation.resource(Books.class).total()).isEqualTo(3);
        assertThat(simulation.id(bob)).isEqualTo("bank-2");
        assertThat(simulation.isAlive(ann)).isFalse();
    }

    @Test
    void theOrderOfIterationIsAsBeforeAndQueriesAndAccessorsStayValid() {
        long[] soldiers = Fixtures.soldiers(simulation, 5000);
        IntStream.range(0, 700).forEach(i -> simulation.despawn(soldiers[7 * i]));
        IntStream.range(0, 300).forEach(i -> simulation.add(soldiers[7 * i + 1], new Shield(i)));
        HealthLookup health = simulation.access(HealthLookup.class);
        Query all = simulation.query(Filter.with());
        long[] order = all.toArray();
        Snapshot snapshot = simulation.snapshot();
        simulation.despawnMany(soldiers, 4000);
        simulation.spawnMany(Mover.class, 3000);

        simulation.restore(snapshot);

        assertThat(all.refresh().toArray()).isEqualTo(order);
        assertThat(health.points(soldiers[8])).isEqualTo(8);
    }

    @Test
    void aSnapshotOutlivesItsSimulationAndRestoresIntoAnotherOfTheGame() {
        Snapshot snapshot;
        long expected;
        try (Simulation other = bank.builder("bank").seed(7).build()) {
            other.spawn(Customer.class, new Shield(1));
            snapshot = other.snapshot();
            Bank.deposit(other, 1, 2);
            expected = other.stateHash();
        }

        simulation.restore(snapshot);
        Bank.deposit(simulation, 1, 2);

        assertThat(simulation.stateHash()).isEqualTo(expected);
    }

    @Test
    void aSnapshotOfAnotherGameIsRefusedAndChangesNothing() {
        long before = simulation.stateHash();

        assertRefused(() -> restoreFrom(bank.builder("shop")), "is of 'shop'", "Use one name");
        assertRefused(() -> restoreFrom(bank.builder("bank").resource(new Score(0, 0, 0, 0))), "Score", "the same");
        assertRefused(() -> restoreFrom(bank.builder("bank").entityClasses(Robber.class), Robber.class), "Robber");

        assertThat(simulation.stateHash()).isEqualTo(before);
    }

    @Test
    void aRestoreThatIsOverTheBudgetChangesNothing() {
        simulation.spawnMany(Mover.class, 100_000);
        Snapshot large = simulation.snapshot();
        try (Simulation small = bank.builder("bank")
                .memoryBudgetBytes(large.sizeBytes() * 3 / 4)
                .build()) {
            long bob = small.spawn(Customer.class);
            long before = small.stateHash();

            assertThatExceptionOfType(MemoryBudgetException.class).isThrownBy(() -> small.restore(large));

            assertThat(small.stateHash()).isEqualTo(before);
            Bank.deposit(small, 5);
            assertThat(small.get(bob, Account.class).deposits()).containsExactly(5);
        }
    }

    @Test
    void restoringAgainAndAgainReusesMemory() {
        Snapshot few = simulation.snapshot();
        simulation.spawnMany(Customer.class, 3000, new Account(1, List.of(1, 2, 3), 0));
        Snapshot many = simulation.snapshot();
        long bytes = simulation.offHeapBytes();

        for (int i = 0; i < 20; i++) {
            simulation.restore(few);
            simulation.restore(many);
            assertThat(simulation.snapshot(many)).isSameAs(many);
        }

        assertThat(simulation.offHeapBytes()).isEqualTo(bytes);
    }

    @Test
    void queuedEventsAndTheInboxAreRestoredInPlaceOfThoseThatWait() {
        simulation.spawn(Bank.Auditor.class);
        simulation.emitter(DepositEmitter.class).emit(1);
        Snapshot snapshot = simulation.snapshot();
        simulation.step();
        simulation.emitter(DepositEmitter.class).emit(2);
        simulation.restore(snapshot);
        bank.failing = Hook.AUDIT;
        assertThatThrownBy(simulation::step)
                .as("the audit of its creation, before any update")
                .hasMessageContaining("at tick 0");
        assertThat(simulation.tick()).isZero();
        bank.failing = Hook.NONE;
        simulation.step();

        assertThat(simulation.get(ann, Account.class).deposits()).containsExactly(1);
    }

    @Test
    void transientFieldsAreBuiltAgainOrAreNull() {
        Bank.deposit(simulation, 4);
        long keeper = simulation.spawn(Soldier.class, new Keepsake("ring"));

        simulation.restore(simulation.snapshot());

        assertThat(simulation.get(ann, Portrait.class).sprite()).isEqualTo("sprite of 4");
        assertThat(simulation.get(keeper, Keepsake.class).item()).isNull();
    }

    @Test
    void aRebuiltSimulationGoesOnAsTheOldOneWouldAndLeavesItUntouched() {
        Bank.deposit(simulation, 1);
        long before = simulation.stateHash();

        try (Simulation rebuilt = simulation.buildFromSnapshot(simulation.snapshot())) {
            assertThat(rebuilt.get(ann, Portrait.class).sprite()).isEqualTo("sprite of 1");
            Bank.deposit(rebuilt, 2, 3);
            assertThat(simulation.stateHash()).isEqualTo(before);

            Bank.deposit(simulation, 2, 3);
            assertThat(rebuilt.stateHash()).isEqualTo(simulation.stateHash());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"ann", "bank-2"})
    void aRestoreKeepsRetiredIdsAndARebuildFreesThem(String id) {
        simulation.despawn(ann);
        simulation.despawn(simulation.spawn(Customer.class));
        Snapshot snapshot = simulation.snapshot();

        simulation.restore(snapshot);
        assertRefused(() -> simulation.spawn(new CustomerSpawn().withId(id)), "is retired");

        try (Simulation rebuilt = simulation.buildFromSnapshot(snapshot)) {
            assertThat(rebuilt.id(rebuilt.spawn(new CustomerSpawn().withId(id))))
                    .isEqualTo(id);
        }
    }

    private void restoreFrom(SimulationBuilder builder, Class<?>... spawned) {
        try (Simulation other = builder.build()) {
            Stream.of(spawned).forEach(other::spawn);
            simulation.restore(other.snapshot());
        }
    }
}
