package dev.colonnade.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SystemMistakesTest {
    @TempDir
    private Path folder;

    static Stream<Mistake> methods() {
        return Stream.of(
                method(
                        "Game.run is marked [@EachEntity, @EachStep]. Keep one.",
                        "@EachEntity @EachStep static void run()"),
                method("Game.run must be static, so that it keeps no state of its own.", "@EachStep void run()"),
                method("Generated code cannot reach run. Remove its 'private'.", "@EachStep private static void run()"),
                method("Game.run has no caller to take a result or a checked exception.", "@EachStep static int run()"),
                method("Make it void, with no 'throws'.", "@EachStep static void run() throws Exception"),
                method(
                        "run has a system's annotations but is not one. Mark it @EachEntity",
                        "@Schedule(late = true) static void run()"),
                method("run has a system's annotations but is not one.", "static void run(@Reads String text)"),
                method(
                        "Game.run runs once a step, so it has no entities to filter.",
                        "@EachStep @With(Health.class) static void run()"),
                method(
                        "Game.run takes Health twice. Keep the one that writes.",
                        "@EachEntity static void run(HealthView a, HealthRef b)"),
                method(
                        "Game.run has an interval of 0 steps. Make it at least 1.",
                        "@EachStep @Schedule(every = 0) static void run()"),
                method(
                        "Game.run is ordered against 'walk', which is no system of its class.",
                        "@EachStep @Schedule(after = \"walk\") static void run()"),
                method(
                        "run both requires and excludes Health, so nothing can match.",
                        "@EachEntity @Without(Health.class) static void run(HealthView health)"),
                method(
                        "run both requires and excludes Health",
                        "@EachEntity @Without(Health.class) @Changed(Health.class) static void run()"),
                method(
                        "@With names String, which entities cannot have. Name a @Component, @State, @Behavior",
                        "@EachEntity @With(String.class) static void run()"),
                method(
                        "@Changed names Score, which entities cannot have. Name a @Component or @State.",
                        "@EachEntity @Changed(Score.class) static void run()"));
    }

    static Stream<Mistake> parameters() {
        return Stream.of(
                parameter(
                        "is of a type that a system cannot be given. If it is a service, mark it @Reads or @Writes",
                        "EachStep",
                        "String"),
                parameter("is of a type that a system cannot be given.", "EachEntity", "int"),
                parameter(
                        "is the record itself. Take a HealthView to read it, or a HealthRef to write it.",
                        "EachEntity",
                        "Health"),
                parameter(
                        "has a filter but is not a Query. Put the filter on the method.",
                        "EachEntity",
                        "@With(Shield.class) HealthView"),
                parameter("is not a service: its type already says what it may do.", "EachEntity", "@Writes HealthRef"),
                parameter("is only for behaviors. Take Entities and Commands.", "EachStep", "Self"),
                parameter("is only for behaviors. Spawn through Commands", "EachStep", "SoldierSpawn"),
                parameter(
                        "is one event, which only a behavior's hook hears. Take the event's Events.",
                        "EachStep",
                        "EventView"),
                parameter(
                        "watches Score, which does not come and go. Name a @Component.",
                        "EachStep",
                        "@Added(Score.class) Query"),
                parameter(
                        "has filters that do not go together. @Added takes @With and @Without, and @Removed stands alone.",
                        "EachStep",
                        "@Removed(Shield.class) @With(Health.class) Query"),
                new Mistake("'it' is only for behaviors. Take a behavior's Ops in an @EachStep system.", """
                        @Requires interface Healing {}
                        @EachStep static void run(Healing it) {} // here"""),
                new Mistake("'it' is only for @EachStep systems. An operation can change anything", """
                        @Behavior static class Guard {}
                        @EachEntity static void run(GuardOps it) {} // here"""),
                new Mistake("takes 'health' through both Body and Health, and may write it. Take one state", """
                        @State record Body(Health health) {}
                        @EachEntity static void run(BodyView body, HealthRef health) {} // here"""),
                parameter("is a service of a generic type", "EachStep", "@Reads java.util.List<String>"),
                parameter(
                        "is only for @EachStep systems. Several threads would change it at once",
                        "EachChunk",
                        "@Writes StringBuilder"),
                parameter(
                        "is only for @EachStep systems. Put the filter on the method, or use a Lookup.",
                        "EachEntity",
                        "Query"),
                parameter("is only for @EachEntity systems. Handles come from Rows", "EachChunk", "long"),
                parameter("is only for @EachChunk systems. Take the entity as a long", "EachEntity", "Rows"),
                parameter(
                        "is one generator, but a chunk has one for each entity. Use Rows.random(row).",
                        "EachChunk",
                        "GameRandom"),
                parameter(
                        "is only for @EachStep systems. A parallel system changes a resource through a ScoreReduction.",
                        "EachEntity",
                        "ScoreRef"),
                parameter(
                        "is only for @EachStep systems. A parallel system changes other entities through HealthCommands.",
                        "EachEntity",
                        "HealthEditor"),
                parameter(
                        "is only for @EachEntity systems. Use HealthColumnsView or HealthColumns.",
                        "EachChunk",
                        "HealthView"),
                parameter(
                        "is only for @EachEntity systems. Use a Query with a HealthLookup or HealthEditor.",
                        "EachStep",
                        "HealthRef"),
                parameter(
                        "is only for @EachChunk systems. Use HealthView or HealthRef.", "EachEntity", "HealthColumns"),
                parameter("is only for @EachChunk systems. Use a Query with", "EachStep", "HealthColumnsView"),
                new Mistake("Game.run looks up Health while other threads write it", """
                        @EachEntity static void run(
                            HealthLookup others, // here
                            HealthRef own) {}"""));
    }

    /** These are refused by the compiler itself, thanks to the shape of the generated types. */
    static Stream<Mistake> bodies() {
        return Stream.of(
                new Mistake(
                        "A HealthView is read-only. Take a HealthRef",
                        "@EachEntity static void run(HealthView health) { health.points(1); } // here"),
                new Mistake(
                        "That would write another entity's state. Take a HealthCommands",
                        "@EachStep static void run(HealthLookup health) { health.points(0L, 1); } // here"),
                new Mistake(
                        "method fill",
                        "@EachChunk static void run(HealthColumnsView health) { health.points().fill(1); } // here"),
                new Mistake("class Missing", "@EachEntity static void run(Missing missing) {} // here"));
    }

    @ParameterizedTest
    @MethodSource({"methods", "parameters", "bodies"})
    void isReportedAtItsLine(Mistake mistake) throws IOException {
        mistake.assertRefusedBy(new GameCompiler(folder));
    }

    @Test
    void bothOfTwoOverloadedSystemsAreReported() throws IOException {
        var findings = new GameCompiler(folder).source("Game", """
                class Game {
                    @EachStep static void run() {} // here
                    @EachStep static void run(Step step) {} // here
                }""").compile();

        assertThat(findings).hasSize(2).allSatisfy(finding -> {
            assertThat(finding.message())
                    .isEqualTo("Game.run is overloaded, and systems are known by name. Rename one.");
            assertThat(finding.line()).endsWith("// here");
        });
    }

    private static Mistake method(String message, String signature) {
        return new Mistake(message, signature + " { throw new Error(); } // here");
    }

    private static Mistake parameter(String problem, String kind, String type) {
        return new Mistake(
                "Game.run: 'it' " + problem,
                "@" + kind + " static void run(\nStep step,\n" + type + " it // here\n) {}");
    }
}
