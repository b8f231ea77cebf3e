package dev.colonnade.processor;

import static dev.colonnade.processor.Mistake.inBehavior;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class BehaviorMistakesTest {
    private static final String HIT = "@Event(\"hit\") record Hit(int amount) {}";

    @TempDir
    private Path folder;

    static Stream<Mistake> classes() {
        String plainClass =
                "Guard is marked @Behavior. Declare it as a class that is not abstract or generic, and static if nested.";
        String plainConstructor =
                "Guard is made by the engine. Give it a constructor that is not private and has no parameters.";
        String noConstants = "Guard has states that are not constants. Name an enum that has some.";
        return Stream.of(
                new Mistake(plainClass, "@Behavior interface Guard {} // here"),
                new Mistake(plainClass, "@Behavior class Guard {} // here"),
                new Mistake(plainClass, "@Behavior abstract static class Guard {} // here"),
                new Mistake(plainClass, "@Behavior static class Guard<T> {} // here"),
                new Mistake(plainConstructor, "@Behavior static class Guard { Guard(int rank) {} } // here"),
                new Mistake(plainConstructor, "@Behavior static class Guard { private Guard() {} } // here"),
                new Mistake(noConstants, "@Behavior(states = String.class) static class Guard {} // here"),
                new Mistake(noConstants, "enum None {}\n@Behavior(states = None.class) static class Guard {} // here"),
                new Mistake(
                        "Generated code cannot reach Guard. Remove its 'private'.",
                        "@Behavior private static class Guard {} // here"),
                new Mistake(
                        "Chief extends a behavior, whose hooks it would not get. List both in the entity class.", """
                        @Behavior static class Guard {}
                        @Behavior static class Chief extends Guard {} // here"""),
                new Mistake(
                        "run is marked @OnUpdate, but Game is not a behavior. Mark it @Behavior.",
                        "@OnUpdate void run() {} // here"));
    }

    static Stream<Mistake> fields() {
        String mutable =
                " is a mutable instance field, which its entities would share and snapshots would miss. Move it to a @State record";
        return Stream.of(
                inBehavior("Guard.count" + mutable, "private int count;", ""),
                inBehavior("Guard.seen" + mutable, "final List<String> seen = new ArrayList<>();", ""),
                new Mistake("Base.count" + mutable, """
                        static class Base { int count; }
                        @Behavior static class Guard extends Base {} // here"""),
                inBehavior(
                        "Guard.DEFAULTS gives its entities' starting Health. Make it final and not private",
                        "private static final Health DEFAULTS = new Health(1);",
                        ""),
                inBehavior(
                        "Guard gives two starting values for Health. Keep one.",
                        "static final Health DEFAULTS = null, HIGH_DEFAULTS = null;",
                        ""));
    }

    static Stream<Mistake> hooks() {
        return Stream.of(
                hook("Guard.run is marked [@OnCreate, @OnUpdate]. Keep one.", "@OnCreate @OnUpdate void run()"),
                hook("Generated code cannot reach run. Remove its 'private'.", "@OnUpdate private void run()"),
                hook("Guard.run is called by generated code. Give it no 'throws'", "@Op void run() throws Exception"),
                hook("and no type parameters.", "@Op <T> void run(T value)"),
                hook("Guard.run has no caller to take its result. Make it void.", "@OnUpdate boolean run()"),
                hook("Make it void, or boolean to keep the event from later hooks.", "@OnEvent int run(HitView hit)"),
                hook(
                        "run runs for every entity that has its behavior, so it takes no filter or schedule. Remove it.",
                        "@OnUpdate @With(Shield.class) void run()"),
                hook(
                        "Guard.run is for certain states, but its behavior has none. Name an enum",
                        "@OnEnter(\"IDLE\") void run()"),
                hook("Guard.run must take exactly one event", "@OnEvent void run(Self self)"),
                hook("Guard.run must take exactly one event", "@OnEvent void run(HitView one, HitView other)"),
                hook(
                        "Guard.run hears the event whose View it takes. Remove the pattern",
                        "@OnEvent(\"a:*\") void run(HitView hit)"),
                hook("Guard.run takes any event, so it needs a pattern", "@OnEvent(\"hit\") void run(EventView any)"),
                inMachine(
                        "Guard.run names the states [IDEL]. Name some of [IDLE, ALERT].",
                        "@OnUpdate(in = \"IDEL\") void run() {}"),
                inMachine("Guard.run names the states []. Name some of [IDLE, ALERT].", "@OnExit({}) void run() {}"));
    }

    static Stream<Mistake> operations() {
        return Stream.of(
                hook("GuardOps has a method 'has' already. Rename the operation.", "@Op void has()"),
                hook(
                        "Guard has two operations named 'heal'. Rename one.",
                        "@Op void heal() {} @Op void heal(int amount)"),
                inMachine("GuardOps has a method 'currentState' already.", "@Op void currentState() {}"),
                inMachine("Guard has two operations named 'transitionTo'.", "@Op void transitionTo() {}"),
                hook(
                        "Generated code cannot reach Key. Remove its 'private'.",
                        "private enum Key {} @Op void open(List<Key> keys)"),
                hook("Generated code cannot reach Key. Remove its 'private'.", "private enum Key {} @Op Key[] keys()"));
    }

    static Stream<Mistake> parameters() {
        String restore =
                "would change the game on every restore, which runs @OnStateReady again. Do that in @OnCreate.";
        String plainInterface = "is marked @Requires. Declare Needs as an interface that is not generic or sealed.";
        return Stream.of(
                parameter("is of a type that a hook cannot be given. For the entity, take Self", "OnUpdate", "long"),
                parameter("is the record itself. Take a HealthView to read it", "OnUpdate", "Health"),
                parameter(
                        "is the record itself. Take a HitView to hear it, or a HitEmitter to emit it.",
                        "OnEvent",
                        "Hit"),
                inBehavior(
                        "'it' is a Boom, which is not a declared event. Mark it @Event(\"name\"), and take a BoomView.",
                        "@OnEvent void run(Boom it) {}",
                        "record Boom() {}"),
                parameter("is an event, but the hook hears none. Mark it @OnEvent.", "OnUpdate", "HitView"),
                parameter(
                        "counts from a system's last run, which a behavior does not have.",
                        "OnUpdate",
                        "@Changed(Health.class) Query"),
                parameter("counts from a system's last run", "OnUpdate", "@Added(Shield.class) Query"),
                parameter("is only for systems. Take Self, or a SimulationView", "OnUpdate", "Commands"),
                parameter("is only for systems. Take a HealthView or HealthRef.", "OnUpdate", "HealthColumns"),
                parameter("is only for systems. Take a HitView in an @OnEvent hook.", "OnUpdate", "HitEvents"),
                parameter(
                        "is not this behavior's state machine. Name its enum",
                        "OnUpdate",
                        "StateMachine<Thread.State>"),
                parameter(
                        "could write another entity's state. Take a HealthRef for the behavior's own entity; for another, call",
                        "OnUpdate",
                        "HealthEditor"),
                parameter("could write another entity's state.", "Op", "HealthCommands"),
                parameter(restore, "OnStateReady", "GameRandom"),
                parameter(restore, "OnStateReady", "ScoreRef"),
                parameter(restore, "OnStateReady", "HitEmitter"),
                requiring(plainInterface, "@Requires static class Needs {}"),
                requiring(plainInterface, "@Requires sealed interface Needs { record Only() implements Needs {} }"),
                requiring(
                        "requires the generic operation 'take'. Give it plain types.",
                        "@Requires interface Needs { <T> void take(T item); }"));
    }

    @ParameterizedTest
    @MethodSource({"classes", "fields", "hooks", "operations", "parameters"})
    void isReportedAtItsLine(Mistake mistake) throws IOException {
        mistake.assertRefusedBy(new GameCompiler(folder));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            BoomEmitter | is not a declared event. Declare it: @Event("name") record Boom(...).
            BoomEvents  | is not a declared event. Declare it: @Event("name") record Boom(...).
            BoomView    | is not a declared event, state, component or resource. Mark its record as one.
            BoomRef     | is not a declared state, component or resource. Mark its record as one.
            BoomLookup  | is not a declared state or component. Mark its record as one.
            BoomOps     | is not a behavior. Mark it @Behavior.
            BoomSpawn   | is not an entity class. Mark it @EntityClass.
            """)
    void aTypeThatWasNotGeneratedIsExplainedBesideTheCompilersOwnError(String type, String remedy) throws IOException {
        var findings =
                new GameCompiler(folder).source("Guard", """
                @Behavior class Guard {
                    @OnEvent void run(%s it) {} // here
                }""".formatted(type)).compile();

        assertThat(findings)
                .allMatch(finding -> finding.line().endsWith("// here"))
                .extracting(GameCompiler.Finding::message)
                .containsOnlyOnce("There is no %s. Unless it only lacks an import, Boom %s".formatted(type, remedy));
    }

    private static Mistake hook(String message, String signature) {
        return inBehavior(message, signature + " { throw new Error(); }", signature.contains("Hit") ? HIT : "");
    }

    private static Mistake parameter(String problem, String kind, String type) {
        return inBehavior(
                "Guard.run: 'it' " + problem,
                "@%s void run(Step step,\n%s it) {}".formatted(kind, type),
                type.contains("Hit") ? HIT : "");
    }

    private static Mistake requiring(String problem, String needs) {
        return inBehavior("Guard.run: 'it' " + problem, "@OnUpdate void run(Needs it) {}", needs);
    }

    private static Mistake inMachine(String message, String line) {
        return new Mistake(
                message,
                "enum Mood { IDLE, ALERT } @Behavior(states = Mood.class) static class Guard {\n" + line
                        + " // here\n}");
    }
}
