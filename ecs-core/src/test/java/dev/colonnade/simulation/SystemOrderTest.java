package dev.colonnade.simulation;

import static dev.colonnade.fixture.Fixtures.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Schedule;
import dev.colonnade.ecs.Step;
import dev.colonnade.ecs.Writes;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class SystemOrderTest {
    static final class Early {
        @EachStep
        @Schedule(late = true)
        static void last(@Writes Journal journal) {
            journal.add("last");
        }

        @EachStep
        static void zebra(@Writes Journal journal) {
            journal.add("zebra");
        }

        @EachStep
        @Schedule(after = "Later.needed")
        static void apple(@Writes Journal journal) {
            journal.add("apple");
        }
    }

    static final class Later {
        @EachStep
        static void plain(@Writes Journal journal) {
            journal.add("plain");
        }

        @EachStep
        static void needed(@Writes Journal journal) {
            journal.add("needed");
        }

        @EachStep
        @Schedule(before = "Early.zebra")
        static void first(@Writes Journal journal) {
            journal.add("first");
        }
    }

    static final class Circular {
        @EachStep
        @Schedule(after = "egg")
        static void hen() {}

        @EachStep
        @Schedule(after = "hen")
        static void egg() {}
    }

    static final class Tardy {
        @EachStep
        @Schedule(late = true, before = "prompt")
        static void slow() {}

        @EachStep
        static void prompt() {}
    }

    static final class Rare {
        @EachStep
        @Schedule(every = 3)
        static void third(Step step, @Writes Journal journal) {
            journal.add(step.tick() + " for " + step.dt());
        }
    }

    private final Journal journal = new Journal();

    @AutoClose
    private final Simulation rare = journal.builder(Rare.class).stepSeconds(0.5).build();

    @Test
    void systemsRunAsRegisteredExceptWhereTheirScheduleSaysOtherwise() {
        try (Simulation simulation = journal.builder(Early.class, Later.class).build()) {
            simulation.step();

            assertThat(journal.drain()).containsExactly("first", "zebra", "needed", "apple", "plain", "last");
            assertThat(simulation.systems().names())
                    .startsWith("Later.first", "Early.zebra")
                    .endsWith("Early.last");
        }
    }

    @Test
    void anImpossibleOrderIsAnError() {
        assertRefused(
                journal.builder(Early.class)::build,
                "Early.apple is ordered against Later.needed, which is not among the systems");
        assertRefused(
                journal.builder(Circular.class)::build,
                "cycle: Circular.hen runs after Circular.egg runs after Circular.hen");
        assertRefused(journal.builder(Tardy.class)::build, "Tardy.slow is late, so it cannot run before Tardy.prompt");
        assertRefused(journal.builder(Rare.class, Rare.class)::build, "Two systems are named Rare.third");
    }

    @Test
    void aSystemWithAnIntervalCoversThatManySteps() {
        IntStream.range(0, 7).forEach(_ -> rare.step());

        assertThat(journal.drain()).containsExactly("0 for 1.5", "3 for 1.5", "6 for 1.5");
    }

    @Test
    void aDisabledSystemIsSkippedUntilItIsEnabled() {
        rare.systems().setEnabled("Rare.third", false);
        rare.step();
        assertThat(rare.systems().isEnabled("Rare.third")).isFalse();

        rare.systems().setEnabled("Rare.third", true);
        IntStream.range(0, 3).forEach(_ -> rare.step());

        assertThat(journal.drain()).containsExactly("3 for 1.5");
    }

    @Test
    void runSystemRunsOneThatIsNeitherDueNorEnabledAndLeavesTheTick() {
        rare.systems().setEnabled("Rare.third", false);
        rare.step();

        rare.systems().run("Rare.third");

        assertThat(journal.drain()).containsExactly("1 for 1.5");
        assertThat(rare.tick()).isOne();
    }

    @Test
    void anUnknownSystemIsNamedBesideTheKnownOnes() {
        assertRefused(() -> rare.systems().run("third"), "third is not among the systems [Rare.third]");
        assertRefused(() -> rare.systems().setEnabled("third", true), "third is not among the systems [Rare.third]");
    }
}
