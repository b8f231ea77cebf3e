package dev.colonnade.gameplay.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Filter;
import dev.colonnade.gameplay.GameData;
import dev.colonnade.gameplay.Gameplay;
import dev.colonnade.gameplay.TestGame;
import dev.colonnade.gameplay.condition.Facts;
import dev.colonnade.gameplay.condition.internal.Fact;
import dev.colonnade.gameplay.condition.internal.FactRouter;
import dev.colonnade.gameplay.data.Finding;
import dev.colonnade.gameplay.entity.StatBehaviorOps;
import dev.colonnade.gameplay.entity.StatHolder;
import dev.colonnade.gameplay.player.PlayerProfile;
import dev.colonnade.gameplay.stats.internal.StatFacts;
import dev.colonnade.gameplay.stats.internal.config.EnvironmentValue;
import dev.colonnade.gameplay.stats.internal.config.Stat;
import dev.colonnade.gameplay.stats.internal.config.StatConfig;
import dev.colonnade.gameplay.stats.internal.config.StatRule;
import dev.colonnade.gameplay.stats.internal.config.Trait;
import dev.colonnade.gameplay.stats.internal.rule.StatState.StatTotals;
import dev.colonnade.simulation.Migrations;
import dev.colonnade.simulation.SaveGame;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatRulesTest {
    private static final Stat POWER = Stat.of("power", 10).between(0, 1000);

    @TempDir
    Path folder;

    private final List<Simulation> opened = new ArrayList<>();

    @AfterEach
    void close() {
        opened.forEach(Simulation::close);
    }

    @Test
    void theYearsProgressGivesTheSeason() {
        Simulation world = open(StatConfig.of(POWER)
                .withRules(StatRule.of("power", StatRule.Type.SET, 7).when("env.season == winter")));
        long entity = world.spawn(StatHolder.class);
        List<Boolean> applies = new ArrayList<>();
        for (float progress : new float[] {0.7f, 0.8f}) {
            world.setResource(Surroundings.DEFAULTS.withYearProgress(progress));
            world.step();
            world.step();
            applies.add(world.access(StatBehaviorOps.class).stat(entity, "power") == 7);
        }

        assertThat(applies).containsExactly(false, true);
    }

    @Test
    void typesTakeEffectInAFixedOrderAndNeverAccumulate() {
        Simulation world = open(StatConfig.of(POWER)
                .withRules(
                        StatRule.of("power", StatRule.Type.SET, 7).when("env.weather == snow"),
                        StatRule.of("power", StatRule.Type.SET, 2000).when("env.night"),
                        StatRule.of("power", StatRule.Type.MULTIPLY, 2),
                        StatRule.of("power", StatRule.Type.PERCENT, 50),
                        StatRule.of("power", StatRule.Type.PERCENT, 50),
                        StatRule.of("power", StatRule.Type.ADD, 3)));
        long entity = world.spawn(StatHolder.class);
        StatBehaviorOps keeper = world.access(StatBehaviorOps.class);
        keeper.setBonuses(entity, Map.of("power", 4f, "retired", 9f));
        List<Float> seen = new ArrayList<>(List.of(keeper.stat(entity, "power")));

        Surroundings snow = Surroundings.DEFAULTS.withWeather(WeatherCondition.SNOW);
        for (Surroundings now : List.of(Surroundings.DEFAULTS, snow, snow.withTimeOfDay(0), Surroundings.DEFAULTS)) {
            world.setResource(now);
            world.step();
            world.step();
            seen.add(keeper.stat(entity, "power"));
        }

        assertThat(seen).containsExactly(54f, 54f, 7f, 1000f, 54f);
        keeper.setBonuses(entity, Map.of());
        assertThat(List.of(keeper.stat(entity, "power"), keeper.baseline(entity, "power")))
                .containsExactly(46f, 10f);
    }

    @ParameterizedTest
    @CsvSource({"ADD, 8, 14", "PERCENT, 100, 15", "MULTIPLY, 3, 20", "SET, 8, 4"})
    void aScaleWeakensARule(StatRule.Type type, float value, float atHalfMoon) {
        Simulation world = open(StatConfig.of(POWER)
                .withRules(StatRule.of("power", type, value)
                        .withScale(EnvironmentValue.MOON_FACTOR)
                        .withGroup("wolves")));
        long wolf = world.spawn(StatHolder.class, Stats.of("wolves"));
        long sheep = world.spawn(StatHolder.class);
        world.step();
        world.setResource(Surroundings.DEFAULTS.withMoonPhase(0.25f));
        world.step();

        assertThat(world.access(StatBehaviorOps.class).stat(wolf, "power")).isEqualTo(atHalfMoon);
        assertThat(world.access(StatBehaviorOps.class).stat(sheep, "power")).isEqualTo(10);
    }

    @ParameterizedTest
    @CsvSource({
        "0, env.night, env.moonBand == new, env.sign == aries, env.season == spring, env.harmony == 1",
        "0.1, env.timeOfDay == 0.1, env.moonBand == new, env.sign == taurus, env.moonFactor < 0.11, env.harmony == 0",
        "0.2, env.night, env.moonBand == waxing, env.sign == gemini, env.birthSign == aries, env.harmony == 0.5",
        "0.25, env.day, env.moonFactor == 0.5, env.sign == cancer, env.season == summer, env.harmony == -0.5",
        "0.5, env.hour == 12, env.moonBand == full, env.moonFactor == 1, env.season == autumn, env.harmony == -1",
        "0.7, env.day, env.moonBand == waning, env.sign == sagittarius, not env.weatherIntensity, env.harmony == 0.75",
        "0.75, env.night, env.moonPhase == 0.75, env.sign == capricorn, env.season == winter, env.harmony == -0.5",
        "-0.01, env.night, env.moonBand == new, env.sign == pisces, env.season == winter, env.harmony == 0",
        "3.5, env.hour == 12, env.moonBand == full, env.sign == libra, env.weather != rain, not env.night"
    })
    void theSurroundingsAreReadAlongTheirCycles(float turn, String a, String b, String c, String d, String e) {
        Simulation world = open(StatConfig.EMPTY);
        world.setResource(new Surroundings(turn, turn, 365, turn, WeatherCondition.CLEAR));

        assertThat(List.of(a, b, c, d, e))
                .allMatch(text -> world.service(Facts.class).holds(text, Entities.NONE, Entities.NONE));
    }

    @Test
    void operationsKeepToBoundsAndRefuseWhatIsWrong() {
        Simulation world = open(StatConfig.of(POWER));
        long entity = world.spawn(StatHolder.class, Stats.of("").with("power", 5000));
        StatBehaviorOps keeper = world.access(StatBehaviorOps.class);

        assertThat(keeper.baseline(entity, "power")).isEqualTo(1000);
        assertThat(keeper.addStat(entity, "power", -2000)).isZero();
        assertThat(keeper.addStatWithin(entity, "power", 50, 0, 20)).isEqualTo(20);
        assertThatThrownBy(() -> keeper.stat(entity, "powr")).hasMessageContaining("Did you mean 'power'");
        assertThatThrownBy(() -> keeper.setStat(entity, "power", Float.NaN)).hasMessageContaining("finite");
        assertThatThrownBy(() -> keeper.setBonuses(entity, Map.of("power", Float.NaN)))
                .hasMessageContaining("finite");
        assertThatThrownBy(() -> world.spawn(StatHolder.class, Stats.of("", "brave")))
                .hasStackTraceContaining("Unknown trait 'brave'");
        assertThat(keeper.stat(entity, "power")).isEqualTo(20);
    }

    @Test
    void chunksWithAndWithoutSimdAgreeWithEachEntityAlone() {
        Random random = new Random(7);
        Trait[] traits = IntStream.range(0, 70)
                .mapToObj(i -> Trait.of(
                        "t" + i,
                        StatRule.of(
                                        "power",
                                        List.of(StatRule.Type.values()).get(i % 69 == 0 ? 3 : i % 3),
                                        0.5f + random.nextFloat())
                                .withScale(EnvironmentValue.MOON_FACTOR)))
                .toArray(Trait[]::new);
        StatConfig plan = StatConfig.of(POWER.between(5, 40))
                .withTraits(traits)
                .withRules(
                        StatRule.of("power", StatRule.Type.ADD, 0.3f),
                        StatRule.of("power", StatRule.Type.PERCENT, 7),
                        StatRule.of("power", StatRule.Type.MULTIPLY, 0.9f));
        Set<Long> hashes = new HashSet<>();
        for (boolean simd : List.of(true, false)) {
            Simulation world = open(plan, Simulation.builder("test").simd(simd));
            random.setSeed(1);
            long[] all = LongStream.range(0, 1100)
                    .map(_ -> world.spawn(
                            StatHolder.class,
                            Stats.of("", "t" + random.nextInt(70), "t" + random.nextInt(70))
                                    .with("power", random.nextFloat(50))))
                    .toArray();
            world.step();
            world.setResource(Surroundings.DEFAULTS.withMoonPhase(0.3f));
            world.step();
            hashes.add(world.stateHash());

            StatBehaviorOps keeper = world.access(StatBehaviorOps.class);
            // The hashes show that the two worlds agree, so one of them is enough here.
            for (long entity : simd ? all : new long[0]) {
                float ofChunk = keeper.stat(entity, "power");
                keeper.recomputeStats(entity);
                assertThat(keeper.stat(entity, "power")).isEqualTo(ofChunk);
            }
        }
        assertThat(hashes).hasSize(1);
    }

    @Test
    void aStepInWhichNoRuleChangesWritesNoStat() {
        Simulation world = open(StatConfig.of(POWER)
                .withRules(StatRule.of("power", StatRule.Type.ADD, 1).when("env.night")));
        world.spawn(StatHolder.class);
        List<Long> versions = new ArrayList<>();
        for (float time : new float[] {0.5f, 0.6f, 0.9f}) {
            world.setResource(Surroundings.DEFAULTS.withTimeOfDay(time));
            world.step();
            world.chunks(Filter.with(StatHolder.class)).forEach(chunk -> versions.add(chunk.version(StatTotals.class)));
        }

        assertThat(versions.get(1)).isEqualTo(versions.get(0)).isLessThan(versions.get(2));
    }

    @Test
    void aSaveOutlastsStatsAndTraitsThatAreReorderedAddedAndRemoved() {
        Trait strong = Trait.of("strong", StatRule.of("power", StatRule.Type.ADD, 100));
        StatConfig first = StatConfig.of(POWER, Stat.of("luck", 1)).withTraits(strong, Trait.of("shy"));
        Simulation old = open(first);
        long entity = old.spawn(StatHolder.class, Stats.of("", "strong", "shy"));
        old.access(StatBehaviorOps.class).setStat(entity, "power", 20);
        old.access(StatBehaviorOps.class).setStat(entity, "luck", 7);
        old.access(StatBehaviorOps.class).setBonuses(entity, Map.of("power", 3f, "luck", 1f));

        for (int steps = 0; steps < 2; steps++) {
            Simulation updated = open(StatConfig.of(Stat.of("wit", 4), POWER).withTraits(Trait.of("bold"), strong));
            updated.load(SaveGame.of(old.snapshot(), Migrations.NONE, Map.of()).running());
            StatBehaviorOps keeper = updated.access(StatBehaviorOps.class);
            assertThat(List.of(keeper.stat(entity, "power"), keeper.stat(entity, "wit")))
                    .containsExactly(123f, 4f);
            assertThat(keeper.hasTrait(entity, "bold")).isFalse();
            if (steps > 0) {
                updated.step();
                keeper.addStat(entity, "power", 1);
            }

            Simulation back = open(first);
            back.load(SaveGame.of(updated.snapshot(), Migrations.NONE, Map.of()).running());
            keeper = back.access(StatBehaviorOps.class);
            assertThat(List.of(keeper.stat(entity, "power"), keeper.stat(entity, "luck")))
                    .containsExactly(123f + steps, 8f);
            assertThat(keeper.hasTrait(entity, "shy")).isTrue();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            stats: {a: {min: 2, max: 1}}                          | above its 'max'
            stats: {a: {baseline: 3, max: 1}}                     | must be from
            stats: {vitals.health.max: 50}                        | cannot be given here
            statRules: [{target: a, type: divide, value: 1}]      | multiply
            statRules: [{target: a, value: 1e7}]                  | within a million
            statRules: [{target: a}]                              | value
            statRules: [{target: a, value: 1, scale: weather}]    | must name a number
            surroundings: {timeOfDay: 14}                         | must be from
            """)
    void aWrongValueIsRefusedWithItsLine(String yaml, String problem) {
        assertThatThrownBy(() -> TestGame.read(folder, yaml)).hasMessageContainingAll("game.yaml:1", problem);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            stats: {a..b: 1}                                                               | is not a path
            stats: {movement.speed: {max: 99}}                                             | bounds of
            traits: {very brave: {}}                                                       | only letters
            statRules: [{target: movement.sped, value: 1}]                                 | mean 'movement.speed'
            statRules: [{target: vitals.health.current, value: 1}]                         | has no baseline
            statRules: [{source: env.nite, target: movement.speed, value: 1}]              | has no 'nite'
            statRules: [{source: env.weather == rainy, target: movement.speed, value: 1}]  | mean 'rain'
            statRules: [{source: env.hour == noon, target: movement.speed, value: 1}]      | is a number
            statRules: [{source: stat.movement.speed, target: movement.speed, value: 1}]   | on and off
            characteristics: {race: {preset: orc, choices: {elf: {}}}}                     | choice 'race.orc'
            characteristics: {race: {choices: {elf: {traits: [tall]}}}}                    | trait 'tall'
            levels: [level.yaml]                                                           | stat 'luck'
            """)
    void theCheckFindsWhatDoesNotFit(String yaml, String problem) {
        TestGame.write(
                folder, "level.yaml", "name: L\nobjects: {a: {entity: Npc, config: {stats: {baselines: {luck: 1}}}}}");

        assertThat(TestGame.read(folder, yaml).check())
                .singleElement()
                .extracting(Finding::message)
                .asString()
                .contains(problem);
    }

    @Test
    void aGroupThatIsNearlyALevelsIsReportedAndAnyOtherIsLeftToCode() {
        TestGame.write(folder, "level.yaml", "name: L\nobjects: {a: {entity: Npc, config: {stats: {group: wolves}}}}");
        GameData data = TestGame.read(folder, """
                levels: [level.yaml]
                statRules:
                  - {target: movement.speed, value: 1, group: wolves}
                  - {target: movement.speed, value: 1, group: dragons}
                  - {target: movement.speed, value: 1, group: players}
                achievements: {a: {title: A, on: death, group: wolfs}}
                """);

        assertThat(data.check())
                .extracting(Finding::message)
                .satisfiesExactly(
                        rule -> assertThat(rule).contains("Did you mean 'player'"),
                        achievement -> assertThat(achievement).contains("Did you mean 'wolves'"));
    }

    @Test
    void tooManyStatsOrTraitsAreFound() {
        StatConfig stats = StatConfig.of(
                IntStream.range(0, 26).mapToObj(i -> Stat.of("s" + i, 0)).toArray(Stat[]::new));
        StatConfig traits = StatConfig.EMPTY.withTraits(
                IntStream.range(0, 257).mapToObj(i -> Trait.of("t" + i)).toArray(Trait[]::new));

        assertThat(TestGame.dataOf(stats).check()).singleElement().asString().contains("25 stats");
        assertThat(TestGame.dataOf(traits).check()).singleElement().asString().contains("256 traits");
    }

    private Simulation open(StatConfig plan) {
        return open(plan, Simulation.builder("test"));
    }

    private Simulation open(StatConfig plan, SimulationBuilder builder) {
        builder.entityClasses(StatHolder.class).resource(new PlayerProfile("", 1));
        opened.add(FactRouter.addTo(
                        Gameplay.addStatsTo(builder, TestGame.dataOf(plan)),
                        Map.of(Fact.Kind.ENVIRONMENT, StatFacts.class))
                .build());
        return opened.getLast();
    }
}
