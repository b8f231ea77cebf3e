package dev.colonnade.snapshot;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.Resource;
import dev.colonnade.ecs.State;
import dev.colonnade.ecs.Transient;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnCreate;
import dev.colonnade.ecs.behavior.OnEvent;
import dev.colonnade.ecs.behavior.OnStateReady;
import dev.colonnade.ecs.behavior.OnUpdate;
import dev.colonnade.ecs.event.Event;
import dev.colonnade.fixture.Mover;
import dev.colonnade.fixture.Soldier;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.util.List;
import java.util.stream.Stream;

/** A game of customers who take deposits and answer with receipts. As a service, it makes their hooks fail. */
final class Bank {
    enum Hook {
        NONE,
        READY,
        UPDATE,
        AUDIT
    }

    @State
    record Account(int balance, List<Integer> deposits, int luck) {}

    @State
    record Portrait(@Transient Object sprite) {}

    @Resource
    record Books(int total, String motto) {}

    @Event("bank:deposit")
    record Deposit(int amount) {}

    @Event("bank:receipt")
    record Receipt(int balance) {}

    @Behavior
    static final class Saving {
        @OnStateReady
        void paint(PortraitRef portrait, AccountView account, @Reads Bank bank) {
            bank.pass(Hook.READY);
            portrait.sprite("sprite of " + account.balance());
        }

        @OnUpdate
        void dream(AccountRef account, GameRandom random, @Reads Bank bank) {
            account.luck(random.wholeBetween(0, 1_000_000));
            bank.pass(Hook.UPDATE);
        }

        @OnEvent
        void take(DepositView deposit, AccountRef account, BooksRef books, ReceiptEmitter receipts) {
            account.balance(account.balance() + deposit.amount());
            account.deposits(Stream.concat(account.deposits().stream(), Stream.of(deposit.amount()))
                    .toList());
            books.total(books.total() + deposit.amount());
            receipts.emit(account.balance());
        }
    }

    @EntityClass(behaviors = Saving.class)
    interface Customer {}

    @Event("bank:audit")
    record Audit() {}

    /** Its event is delivered when the step's logic is done. */
    @Behavior
    static final class Auditing {
        @OnCreate
        void announce(AuditEmitter audits) {
            audits.emit();
        }

        @OnUpdate
        void start(AuditEmitter audits) {
            audits.emit();
        }

        @OnEvent
        void audit(AuditView audit, @Reads Bank bank) {
            bank.pass(Hook.AUDIT);
        }
    }

    @EntityClass(behaviors = Auditing.class)
    interface Auditor {}

    Hook failing = Hook.NONE;

    SimulationBuilder builder(String name) {
        return Simulation.builder(name)
                .entityClasses(Customer.class, Auditor.class, Soldier.class, Mover.class)
                .service(Bank.class, this);
    }

    /** Runs a step for each amount, with that deposit as its input. */
    static void deposit(Simulation simulation, int... amounts) {
        DepositEmitter deposits = simulation.emitter(DepositEmitter.class);
        for (int amount : amounts) {
            deposits.emit(amount);
            simulation.step();
        }
    }

    private void pass(Hook hook) {
        if (hook == failing) {
            throw new ArithmeticException("bankrupt");
        }
    }
}
