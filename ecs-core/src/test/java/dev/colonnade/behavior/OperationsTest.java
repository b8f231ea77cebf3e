package dev.colonnade.behavior;

import static dev.colonnade.fixture.Fixtures.assertEachIsUntimely;
import static dev.colonnade.fixture.Fixtures.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.State;
import dev.colonnade.ecs.With;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnStateReady;
import dev.colonnade.ecs.behavior.Op;
import dev.colonnade.ecs.behavior.Requires;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.fixture.Fixtures;
import dev.colonnade.fixture.Soldier;
import dev.colonnade.simulation.Simulation;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class OperationsTest {
    @State
    record Purse(int coins) {}

    @Requires
    interface Banking {
        int deposit(int amount);

        String statement(String currency, double rate);

        void audit();

        void gamble();
    }

    @Behavior
    static final class Bank {
        @Op
        int deposit(PurseRef purse, int amount) {
            purse.coins(purse.coins() + amount);
            return purse.coins();
        }

        @Op
        String statement(String currency, PurseView purse, double rate) {
            return purse.coins() * rate + " " + currency;
        }

        @Op
        int pay(PurseRef purse, BankOps banks, long payee, int amount) {
            banks.deposit(payee, amount);
            purse.coins(purse.coins() - amount);
            return purse.coins();
        }

        @Op
        void gamble(PurseRef purse, GameRandom random) {
            purse.coins(random.wholeBetween(0, 9));
        }

        @Op
        void audit(Banking own) {
            own.audit();
        }

        @Op
        void refer(Self self, BankOps banks) {
            banks.refer(self.entity());
        }

        @Op
        void fold(Self self) {
            self.despawn();
        }
    }

    @Behavior
    static final class Saver {
        @OnStateReady
        void ready(Self self, Banking own) {
            if (self.hasTag("reckless")) {
                own.gamble();
            }
        }

        @Op
        String save(Banking own) {
            return own.deposit(own.deposit(-2)) + ", " + own.statement("crowns", 0.5);
        }
    }

    @EntityClass(behaviors = {Saver.class, Bank.class})
    interface Merchant {}

    static final class Taxes {
        @EachStep
        static void collect(@With(Bank.class) Query merchants, BankOps banks) {
            merchants.forEach(merchant -> {
                if (banks.deposit(merchant, -5) < 0) {
                    banks.fold(merchant);
                }
            });
        }
    }

    @AutoClose
    private final Simulation simulation =
            Fixtures.builder(Taxes.class).entityClasses(Merchant.class).build();

    private final BankOps banks = simulation.access(BankOps.class);
    private final long poor = simulation.spawn(Merchant.class);
    private final long rich = simulation.spawn(Merchant.class, new Purse(100));

    @Test
    void callingAnEntityOfTheSameClassLeavesTheCallersViewOnItsOwnState() {
        assertThat(banks.pay(rich, poor, 30)).isEqualTo(70);
        assertThat(simulation.get(poor, Purse.class).coins()).isEqualTo(30);
        assertThat(banks.pay(rich, rich, 30)).isEqualTo(70);
    }

    @Test
    void aRequiredOperationReachesTheSiblingThatProvidesIt() {
        assertThat(simulation.access(SaverOps.class).save(rich)).isEqualTo("196, 98.0 crowns");
    }

    @Test
    void aSystemCallsOperationsThatDespawnWhileItLoops() {
        simulation.step();

        assertThat(simulation.isAlive(poor)).isFalse();
        assertThat(simulation.get(rich, Purse.class).coins()).isEqualTo(95);
    }

    @Test
    void onlyALiveEntityWithTheBehaviorHasItsOperations() {
        long soldier = simulation.spawn(Soldier.class);
        banks.fold(poor);

        assertThat(LongStream.of(rich, poor, soldier, Entities.NONE).filter(banks::has))
                .containsExactly(rich);
        assertRefused(() -> banks.deposit(soldier, 1), "test-3, a Soldier, has no behavior Bank");
        assertRefused(() -> banks.deposit(poor, 1), "is not alive");
    }

    @Test
    void endlessRecursionEndsInAnErrorAndLeavesOperationsUsable() {
        assertEachIsUntimely("200 deep, last for test-2", () -> banks.refer(rich), () -> banks.audit(rich));

        assertThat(banks.deposit(rich, 1)).isEqualTo(101);
    }

    @Test
    void aStateReadyHookCannotDrawRandomNumbersThroughAnOperation() {
        long random = simulation.random().state();

        assertEachIsUntimely(
                "An @OnStateReady hook of test-3 drew random numbers",
                () -> simulation.spawn(new MerchantSpawn().withTags("reckless")));
        assertThat(simulation.random().state()).isEqualTo(random);
    }
}
