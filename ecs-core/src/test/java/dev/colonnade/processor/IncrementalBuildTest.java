package dev.colonnade.processor;

import static dev.colonnade.processor.Mistake.inBehavior;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One file is compiled again while the rest stay as they were, as after an edit or a library's update. */
class IncrementalBuildTest {
    private static final String PLAYED = "Point[x=1, y=2] gold=13 SAD";

    @TempDir
    private Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Paid  | @Event("renamed") record Paid(int amount) {}
            Mood  | enum Mood { ANGRY, SAD, GLAD }
            Purse | @State record Purse(String owner, Mood mood, Point home, int gold) {}
            Payer | @Behavior class Payer { @Op void idle() {} @Op int fee() { return 3; } \
                    @OnUpdate void pay(PaidEmitter paid) { paid.emit(10); } }
            """)
    void aCompatibleChangeGivesTheSameGame(String file, String source) throws Exception {
        GameCompiler game = game().incrementally().source("game/" + file, source);

        assertThat(game.compileCleanly().play("game.Game")).isEqualTo(PLAYED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Point | record Point(int y, int x) {}   | Purse was compiled against game.Point(int x, int y), which is now (int y, int x).
            Point | record Point(int x, long y) {}  | which is now (int x, long y).
            Point | record Point(int x, int y) { static final Point DEFAULTS = new Point(1, 1); } | now (int x, int y, DEFAULTS).
            Payer | @Behavior class Payer {}        | Earner requires the operation 'int fee()', which none of its behaviors provides.
            """)
    void anIncompatibleChangeIsRefusedWhenTheSimulationIsBuilt(String file, String source, String message)
            throws IOException {
        GameCompiler game =
                game().incrementally().source("game/" + file, source).compileCleanly();

        assertThatThrownBy(() -> game.play("game.Game"))
                .hasStackTraceContaining(message)
                .hasStackTraceContaining(" again");
    }

    /** The classes that stay name the deleted types, which javac therefore knows of before they are generated again. */
    @ParameterizedTest
    @ValueSource(strings = {"Purse", "Paid", "Payer"})
    void anIdeMayDeleteWhatWasGeneratedForAFileBeforeItCompilesThatAgain(String file) throws Exception {
        String teller = """
                @Behavior class Teller {
                    @OnEvent void count(PaidView paid, PurseView own, PurseLookup purses, PayerOps payers, Self self) {
                        int _ = paid.amount() + own.gold() + purses.view(self.entity()).gold() + payers.fee(self.entity());
                    }
                }""";
        String bank = """
                class Bank {
                    @EntityClass(behaviors = {Payer.class, Earner.class, Teller.class}) interface Clerk {}
                    @EachEntity static void tax(PurseRef purse, PaidEmitter paid) { purse.gold(purse.gold() - 1); paid.emit(1); }
                    @EachStep static void audit(PurseLookup purses, PayerOps payers) {
                        int _ = purses.view(1L).gold() + payers.fee(1L);
                    }
                }""";
        GameCompiler whole = game().incrementally()
                .source("game/Teller", teller)
                .source("game/Bank", bank)
                .compileCleanly();
        Path loops = whole.classes().resolve("game/BankLoops.java");
        String expected = Files.readString(loops);
        try (var outputs = Files.newDirectoryStream(whole.classes().resolve("game"), "{" + file + ",Bank,Clerk}*")) {
            for (Path output : outputs) {
                Files.delete(output);
            }
        }

        whole.incrementally().again("game/" + file).again("game/Bank").compileCleanly();

        assertThat(loops).hasContent(expected);
        assertThat(whole.play("game.Game")).isEqualTo(PLAYED);
    }

    @Test
    void aBehaviorThatGainsAClashingFieldIsRefusedWhenTheSimulationIsBuilt() throws IOException {
        GameCompiler game = game().incrementally().source("game/Payer", """
                @Behavior class Payer {
                    @State record Vault(float gold) {}
                    @Op int fee(VaultView vault) { return 3; }
                }""").compileCleanly();

        assertThatThrownBy(() -> game.play("game.Game"))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("'gold'");
    }

    @Test
    void callsAreCheckedAgainstTheNewOperationsAndNotTheOldClasses() throws IOException {
        GameCompiler game = game().incrementally().source("game/Payer", payer("int toll() { return 3; }"));

        inBehavior("Payer has no operation 'fee'.", "@OnUpdate void run(PayerOps payers) { payers.fee(1L); }", "")
                .assertRefusedBy(game);
    }

    private GameCompiler game() throws IOException {
        return new GameCompiler(folder)
                .source("game/Point", "record Point(int x, int y) {}")
                .source("game/Mood", "enum Mood { GLAD, SAD }")
                .source("game/Paid", "@Event(\"paid\") record Paid(int amount) {}")
                .source("game/Purse", "@State record Purse(int gold, Point home, Mood mood) {}")
                .source("game/Payer", payer("int fee() { return 3; }"))
                .source("game/Earner", """
                        @Behavior class Earner {
                            @Requires interface Needs { int fee(); }
                            @OnEvent void earn(PaidView paid, PurseRef purse, Needs needs) { purse.gold(paid.amount() + needs.fee()); }
                        }""")
                .source("game/Game", """
                        class Game {
                            @EntityClass(behaviors = {Payer.class, Earner.class}) interface Orc {}
                            static Object play(Simulation simulation) {
                                long orc = simulation.spawn(new OrcSpawn().home(new Point(1, 2)).mood(Mood.SAD));
                                simulation.step();
                                Purse purse = simulation.get(orc, Purse.class);
                                return purse.home() + " gold=" + purse.gold() + " " + purse.mood();
                            }
                        }""")
                .compileCleanly();
    }

    private static String payer(String operation) {
        return "@Behavior class Payer { @Op %s @OnUpdate void pay(PaidEmitter paid) { paid.emit(10); } }"
                .formatted(operation);
    }
}
