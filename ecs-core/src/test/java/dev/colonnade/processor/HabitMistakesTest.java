package dev.colonnade.processor;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What someone who comes from another engine would write. */
class HabitMistakesTest {
    static Stream<Mistake> mistakes() {
        String behavior = "@Behavior static class Walk {\n%s // here\n}";
        String update = "@OnUpdate void update(%s) {}";
        return Stream.of(
                new Mistake("take Step and call its dt()", behavior.formatted(update.formatted("float dt"))),
                new Mistake("Take a SimulationView", behavior.formatted(update.formatted("Simulation all"))),
                new Mistake("Pack.items is a java.util.Set<java.lang.String>, which cannot be stored", """
                        @State record Pack(Set<String> items) {} // here
                        @State record Gait(int pace) {}
                        @Behavior static class Walk { @OnUpdate void update(GaitRef gait, WalkOps others) {} }
                        @EntityClass(behaviors = Walk.class) interface Walker { WalkerSpawn DEFAULTS = new WalkerSpawn(); }"""),
                new Mistake("Walk.count is a mutable static field", behavior.formatted("static int count;")),
                new Mistake("Hit and Blow are both the event 'a:hit'. Rename one.", """
                        @Event("a:hit") record Hit() {}
                        @Event("a:hit") record Blow() {} // here"""));
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    void isReportedAtItsLine(Mistake mistake, @TempDir Path folder) throws IOException {
        mistake.assertRefusedBy(new GameCompiler(folder));
    }
}
