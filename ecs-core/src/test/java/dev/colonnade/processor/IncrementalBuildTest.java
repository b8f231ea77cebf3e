package dev.colonnade.processor;

import static dev.colonnade.processor.Mistake.inBehavior;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
