package dev.colonnade.ecs.internal.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Changed;
import dev.colonnade.ecs.Commands;
import dev.colonnade.ecs.EachChunk;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.With;
import dev.colonnade.ecs.Writes;
import dev.colonnade.ecs.internal.behavior.Behaviors;
import dev.colonnade.ecs.internal.event.Bus;
import dev.colonnade.ecs.internal.event.SimulationEvents;
import dev.colonnade.ecs.internal.world.Environment;
import dev.colonnade.ecs.internal.world.World;
import dev.colonnade.fixture.Health;
import dev.colonnade.fixture.HealthColumns;
import dev.colonnade.fixture.HealthEditor;
import dev.colonnade.fixture.HealthLookup;
import dev.colonnade.fixture.HealthRef;
import dev.colonnade.fixture.HealthView;
import dev.colonnade.fixture.ScoreReduction;
import dev.colonnade.fixture.ScoreRef;
import dev.colonnade.fixture.ScoreView;
import dev.colonnade.fixture.ShieldCommands;
import dev.colonnade.fixture.ShieldRef;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Systems in different stages never overlap, so the plan says for certain which pairs are kept apart. */
class StagePlanTest {
    @SuppressWarnings("unused") // Only the parameters' types matter.
    static final class Parts {
        @EachEntity
        static void readsHealth(HealthView health) {}

        @EachEntity
        static void writesHealth(HealthRef health) {}

        @EachChunk
        static void writesHealthColumns(HealthColumns health) {}

        @EachEntity
        static void writesShield(ShieldRef shield) {}

        @EachEntity
        static void looksUpHealth(HealthLookup health) {}

        @EachEntity
        @Changed(Health.class)
        static void watchesHealth() {}

        @EachEntity
        @With(Health.class)
        static void requiresHealth() {}

        @EachStep
        static void editsHealth(HealthEditor health) {}

        @EachStep
        static void queriesChangedHealth(@Changed(Health.class) Query changed) {}

        @EachEntity
        static void readsScore(ScoreView score) {}

        @EachEntity
        static void reducesScore(ScoreReduction score) {}

        @EachStep
        static void writesScore(ScoreRef score) {}

        @EachEntity
        static void readsService(@Reads AtomicInteger service) {}

        @EachEntity
        static void readsServiceAsAnotherType(@Reads Number service) {}

        @EachStep
        static void writesService(@Writes AtomicInteger service) {}

        @EachEntity
        static void spawns(Commands commands) {}

        @EachEntity
        static void commandsShields(ShieldCommands shields) {}
    }

    @ParameterizedTest
    @CsvSource({
        "writesHealth, readsHealth", "writesHealth, writesHealthColumns", "writesHealth, looksUpHealth",
        "writesHealth, watchesHealth", "writesHealth, queriesChangedHealth", "editsHealth, readsHealth",
        "reducesScore, readsScore", "reducesScore, reducesScore", "writesScore, readsScore",
        "writesService, readsService", "writesService, readsServiceAsAnotherType", "writesScore, editsHealth"
    })
    void conflictingSystemsAreKeptApartInEitherOrder(String one, String other) {
        assertThat(stageCount(one, other)).isEqualTo(2);
        assertThat(stageCount(other, one)).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({
        "readsHealth, looksUpHealth", "writesHealth, writesShield", "writesHealth, requiresHealth",
        "readsScore, readsScore", "readsService, readsService", "writesService, writesHealth"
    })
    void independentSystemsShareAStageInEitherOrder(String one, String other) {
        assertThat(stageCount(one, other)).isOne();
        assertThat(stageCount(other, one)).isOne();
    }

    @ParameterizedTest
    @ValueSource(strings = {"spawns", "commandsShields"})
    void commandsEndTheirStage(String commander) {
        assertThat(stageCount(commander, "readsHealth")).isEqualTo(2);
        assertThat(stageCount("readsHealth", commander)).isOne();
    }

    private static int stageCount(String... methods) {
        try (World world = new World("test", 0, 1 << 20)) {
            AtomicInteger service = new AtomicInteger();
            var environment = new Environment(
                    world, Map.of(AtomicInteger.class, service, Number.class, service), 1, 2, null, false);
            var events = new SimulationEvents(world, new Bus());
            var surroundings = new Surroundings(environment, events, new Behaviors(environment, events, null));
            return Stage.plan(
                            world,
                            Stream.of(methods)
                                    .map(method -> new ScheduledSystem(
                                            declaration(method),
                                            surroundings,
                                            List.of(new Scratch(), new Scratch()),
                                            new Profiler(world)))
                                    .toList())
                    .size();
        }
    }

    private static SystemDeclaration declaration(String method) {
        return SystemCatalog.of(Parts.class).systems().stream()
                .filter(system -> system.name().equals("Parts." + method))
                .findFirst()
                .orElseThrow();
    }
}
