package dev.colonnade.simulation;

import static dev.colonnade.fixture.Fixtures.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.colonnade.ecs.Commands;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.SystemException;
import dev.colonnade.fixture.Fixtures;
import dev.colonnade.fixture.Health;
import dev.colonnade.fixture.HealthCommands;
import dev.colonnade.fixture.HealthView;
import dev.colonnade.fixture.Mover;
import dev.colonnade.fixture.Score;
import dev.colonnade.fixture.ScoreReduction;
import dev.colonnade.fixture.Shield;
import dev.colonnade.fixture.Soldier;
import dev.colonnade.fixture.Target;
import dev.colonnade.fixture.TargetEditor;
import dev.colonnade.fixture.TargetView;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CommandsTest {
    static final class Duel {
        @EachEntity
        static void strike(TargetView target, HealthView own, HealthCommands health, Commands commands) {
            health.addToPoints(target.entity(), -own.points());
            commands.spawn(Mover.class);
        }

        @EachEntity
        static void tally(HealthView health, Entities entities, ScoreReduction score) {
            score.addToCount(entities.entityCount());
            score.addToSum(health.points());
            score.minLowest(health.points());
            score.maxHighest(health.points());
        }
    }

    private final Script script = new Script();

    @AutoClose
    private final Simulation simulation = script.build();

    static IntStream orders() {
        return IntStream.range(0, 24);
    }

    @ParameterizedTest
    @MethodSource("orders")
    void addRemoveAndTwoDespawnsInAnyOrderEndDeadAndFreeTheSlotOnce(int order) {
        long victim = simulation.spawn(Soldier.class);
        long bystander = simulation.spawn(Soldier.class, new Health(7));

        script.step(simulation, orders -> {
            List<Runnable> commands = new ArrayList<>(List.of(
                    () -> orders.shields().add(victim, new Shield(1)),
                    () -> orders.shields().remove(victim),
                    () -> orders.entities().despawn(victim),
                    () -> orders.entities().despawn(victim)));
            for (int rest = order; !commands.isEmpty(); ) {
                int choices = commands.size();
                commands.remove(rest % choices).run();
                rest /= choices;
            }
        });

        assertThat(simulation.query(Filter.with()).toArray()).containsExactly(bystander);
        assertThat(simulation.get(bystander, Health.class)).isEqualTo(new Health(7));
        assertThat(LongStream.of(Fixtures.soldiers(simulation, 2)).mapToInt(handle -> (int) handle))
                .as("slots")
                .containsExactly(0, 2);
    }

    @Test
    void commandsWaitForTheSystemsEndAndTheNextSystemSeesThem() {
        try (Simulation duel = Fixtures.builder(Duel.class).build()) {
            long strong = duel.spawn(Soldier.class, new Health(10));
            long weak = duel.spawn(Soldier.class, new Health(3), new Target(strong));
            duel.add(strong, new Target(weak));

            duel.step();

            assertThat(duel.resource(Score.class)).isEqualTo(new Score(8, 0, -7, 7));
        }
    }

    @Test
    void reductionsCombineWithWhatTheResourceHeld() {
        try (Simulation duel =
                Fixtures.builder(Duel.class).resource(new Score(1, 0.5f, -1, 5)).build()) {
            Fixtures.soldiers(duel, 3000);

            duel.step();

            assertThat(duel.resource(Score.class)).isEqualTo(new Score(9_000_001, 4_498_500.5f, -1, 2999));
        }
    }

    @Test
    void standInsBecomeTheHandlesOfTheSpawnedEntities() {
        script.step(simulation, orders -> {
            long first = orders.entities().spawn(Soldier.class);
            long second = orders.entities().spawn(Soldier.class);
            orders.targets().add(first, new Target(second));
            orders.targets().add(second, new Target(Entities.NONE));
            orders.targets().entity(second, first);
            orders.entities().despawn(orders.entities().spawn(Soldier.class));
        });

        long first = simulation.find("test-1");
        long second = simulation.find("test-2");
        assertThat(simulation.get(first, Target.class).entity()).isEqualTo(second);
        assertThat(simulation.get(second, Target.class).entity()).isEqualTo(first);
        assertThat(simulation.entityCount()).isEqualTo(2);
    }

    @Test
    void aStandInIsRefusedEverywhereButInTheCommandsOfItsCall() {
        AtomicLong kept = new AtomicLong();
        script.step(simulation, orders -> kept.set(orders.entities().spawn(Soldier.class)));
        long holder = simulation.spawn(Soldier.class, new Target(Entities.NONE));

        assertRefused(() -> simulation.id(kept.get()), "An entity from Commands.spawn exists only after the system");
        assertRefused(
                () -> simulation.set(holder, new Target(kept.get())), "has no handle yet, so it cannot be stored");
        assertRefused(() -> simulation.access(TargetEditor.class).entity(holder, kept.get()), "cannot be stored");
        script.step(
                simulation,
                orders -> assertRefused(() -> orders.entities().despawn(kept.get()), "valid only within the call"));
    }

    @Test
    void aKeptStandInDoesNotComeToMeanTheSpawnOfALaterCall() {
        AtomicLong kept = new AtomicLong();
        script.step(simulation, orders -> kept.set(orders.entities().spawn(Soldier.class)));

        script.step(simulation, orders -> {
            orders.entities().spawn(Soldier.class);
            assertRefused(() -> orders.entities().despawn(kept.get()), "valid only within the call");
        });
    }

    @Test
    void aCommandThatCannotBeAppliedFailsItsSystem() {
        long soldier = simulation.spawn(Soldier.class);

        assertThatExceptionOfType(SystemException.class)
                .isThrownBy(
                        () -> script.step(simulation, orders -> orders.health().remove(soldier)))
                .withMessageContainingAll("System Script.run failed at tick 0", "Cannot remove Health from a Soldier");
    }
}
