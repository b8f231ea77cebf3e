package dev.colonnade.processor;

import static dev.colonnade.processor.Mistake.inBehavior;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The calls that a hook makes on its generated parameters. */
class CallsTest {
    private static final String TYPES = """
            @Event("hit") record Hit(int amount, String cause) {}
            @Requires interface Needs { void heal(int amount); default void healFully() { heal(100); } }
            @Behavior static class Medic {
                @Op void heal(HealthRef own, int amount) {}
                @Op void note(Object anything, double number, Integer boxed, CharSequence text) {}
                @Op void compare(List<? extends Number> numbers, HitView hit) {}
                @Op void inspect(Object other, int... more) {}
            }""";
    private static final String HOOK = """
            @OnEvent void run(HitView hit, HitEmitter hits, MedicOps medics, Needs needs, HealthView own,
                    HealthLookup others, Self self) {
            """;

    @TempDir
    private Path folder;

    static Stream<Mistake> wrongCalls() {
        String payload = "That is not the payload of Hit. Call ";
        String foreign = "That would write another entity's state. Call one of its operations, or send it an event.";
        return Stream.of(
                call(
                        "Medic has no operation 'cure'. Call one that it has, or mark a method of that name @Op.",
                        "medics.cure(1L)"),
                call("The operation 'heal' is called as heal(long entity, int amount). Pass those.", "medics.heal(5)"),
                call("The operation 'heal' is called as", "medics.heal(self, 5)"),
                call("'cure' is not among the operations that Needs requires. Declare it there.", "needs.cure()"),
                call(payload + "emit(int amount, java.lang.String cause).", "hits.emit(1)"),
                call(payload + "emit(", "hits.emit(\"fire\", 1)"),
                call(payload + "emitTo(long target, int amount", "hits.emitTo(1L, 1.5, \"fire\")"),
                call("The payload of Hit has no 'power'. Add it to that record, or read another.", "hit.power()"),
                call("A HealthView is read-only. Take a HealthRef to write it.", "own.points(1)"),
                call("A HealthView is read-only.", "own.set(new Health(1))"),
                call(
                        "A HealthView is read-only, and cannot be cast to write it. Take a HealthRef",
                        "((HealthRef) own).points(1)"),
                call(
                        "A HealthView is read-only, and cannot be cast",
                        "if (own instanceof HealthRef ref) ref.points(1)"),
                call("A HealthLookup is read-only, and cannot be cast", "((HealthEditor) others).points(1L, 0)"),
                call(foreign, "others.points(1L, 0)"),
                call(foreign, "others.set(1L, new Health(0))"),
                call(foreign, "others.view(1L).points(0)"),
                call(foreign, "others.ref(1L).points(0)"),
                call(foreign, "List.of(1L).forEach(other -> others.points(other, 0))"));
    }

    @ParameterizedTest
    @MethodSource("wrongCalls")
    void aWrongCallIsReportedAtItsLine(Mistake mistake) throws IOException {
        mistake.assertRefusedBy(new GameCompiler(folder));
    }

    @Test
    void validCallsAreNeverRefused() throws IOException {
        String calls = """
                hits.emit('a', null);
                hits.emitTo(1, -1, "a" + 1);
                medics.note(0, 1, 2, 3, "text");
                medics.note(0, self, 'c', null, null);
                medics.note(0, true, 1f, 1, new StringBuilder());
                medics.compare(0, List.of(1), hit);
                medics.inspect(0, others.view(1));
                medics.inspect(0, needs, 1, 2);
                medics.has(hit.senderEntity());
                needs.healFully();
                medics.inspect(0, (Object) own, (int) 1L);
                List.of(needs.toString(), needs.equals(own), hit.getClass(), own.equals(1), others.view(1).points());
                new Object() { final String own = ""; int length = own.length(); void of(List<Long> hit) { hit.add(1L); } };
                """;

        assertThat(new GameCompiler(folder)
                        .source(
                                "game/Game",
                                "class Game { %s @Behavior static class Guard { %s }}}".formatted(TYPES, HOOK + calls))
                        .compile())
                .isEmpty();
    }

    private static Mistake call(String message, String call) {
        return inBehavior(message, HOOK + call + "; }", TYPES);
    }
}
