package dev.colonnade.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.State;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnUpdate;
import dev.colonnade.ecs.event.Event;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.input.Lockstep;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.Scale;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.simulation.Simulation;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DebugConsoleTest {
    @State
    record Vitals(int health, String motto) {
        static final Vitals DEFAULTS = new Vitals(10, "");
    }

    @Event("camp:ache")
    record Ache(int health) {}

    @Behavior
    static final class Aching {
        @OnUpdate
        void ache(VitalsRef vitals, AcheEmitter ache) {
            vitals.health(vitals.health() - 1);
            ache.emit(vitals.health());
        }
    }

    @EntityClass
    interface Tent extends SceneEntity {}

    @EntityClass(behaviors = Aching.class)
    interface Scout extends SceneEntity {}

    interface Weather {
        @EachStep
        static void rain() {}
    }

    @AutoClose
    private final Engine engine = Engine.builder(Simulation.builder("camp")
                    .entityClasses(Tent.class, Scout.class)
                    .systems(Weather.class))
            .display(Display.NONE)
            .open();

    private final Simulation simulation = engine.simulation();
    private final DebugConsole console = engine.console();
    private final ByteArrayOutputStream output = new ByteArrayOutputStream();
    private final long scout = simulation.spawn(Scout.class);

    DebugConsoleTest() {
        console.setOutput(new PrintStream(output, true, UTF_8));
    }

    @Test
    void entitiesAreListedAndShownByIdClassAndTag() {
        simulation.addTag(simulation.spawn(Tent.class), "dry");
        simulation.addTag(scout, "two\nlines");

        assertThat(console.execute("list")).isEqualTo("camp-1 Scout #\"two\\nlines\"\ncamp-2 Tent #dry\n2 entities");
        assertThat(console.execute("list Tent"))
                .isEqualTo(console.execute("list #dry"))
                .endsWith("#dry\n1 entity");
        assertThat(console.execute("list Scout #dry")).isEqualTo("0 entities");
        assertThat(console.execute("show camp-1")).contains("health: 10");
        assertThat(console.execute("show Scout"))
                .isEqualTo(console.execute("show #\"two\\nlines\""))
                .contains("health: 10");
        assertThat(console.list(null, "dry")).containsExactly("camp-2");
    }

    @Test
    void aLongListIsCut() {
        simulation.spawnMany(Tent.class, 5000);

        assertThat(console.execute("list Tent")).hasLineCount(101).endsWith("The first 100 of 5000 entities");
    }

    @Test
    void commandsSpawnChangeAndDespawn() {
        assertThat(console.execute("spawn Scout {\"health\": 3}")).isEqualTo("camp-2");
        Stream.of(
                        "set camp-2 motto be prepared",
                        "position camp-2 1 2 3",
                        "set camp-2 position.y -1e1",
                        "rotation camp-2 0 1 0",
                        "scale camp-2 2 2 2",
                        "despawn camp-1")
                .forEach(line -> assertThat(console.execute(line)).isEqualTo("ok"));

        long spawned = simulation.find("camp-2");
        assertThat(simulation.get(spawned, Vitals.class)).isEqualTo(new Vitals(3, "be prepared"));
        assertThat(simulation.get(spawned, Position.class)).isEqualTo(new Position(1, -10, 3));
        assertThat(simulation.get(spawned, Rotation.class)).isEqualTo(Rotation.euler(0, 1, 0));
        assertThat(simulation.get(spawned, Scale.class)).isEqualTo(new Scale(2, 2, 2));
        assertThat(simulation.isAlive(scout)).isFalse();
    }

    @Test
    void timeIsPausedSteppedAndSlowed() {
        assertThat(console.execute("step 3")).isEqualTo("tick 3");
        assertThat(engine.isPaused()).isTrue();

        console.execute("resume");
        console.execute("slow 0.25");
        engine.frame(4.0 / 60);

        assertThat(simulation.tick()).isEqualTo(4);
    }

    @Test
    void stepsRunTheEnginesCallbacksAndStopAtOneThatLacksInput() {
        List<Long> ticks = new ArrayList<>();
        engine.onStep(_ -> ticks.add(simulation.tick()));

        try (Lockstep _ = engine.input().lockstep(simulation, 1, 2)) {
            assertThat(console.execute("step 5")).isEqualTo("tick 2, waiting for input");
        }
        assertThat(ticks).containsExactly(1L, 2L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"007", "1.10", "true", "3 little pigs", "/models/tent.glb", "-", "😀"})
    void bareTextStaysAsItWasTyped(String text) {
        assertThat(console.execute("set camp-1 motto " + text)).isEqualTo("ok");
        assertThat(simulation.get(scout, Vitals.class).motto()).isEqualTo(text);
    }

    @Test
    void numbersAreReadAsPeopleTypeThem() {
        Stream.of("x .5", "y +2", "z 03.").forEach(rest -> console.execute("set camp-1 position." + rest));

        assertThat(simulation.get(scout, Position.class)).isEqualTo(new Position(0.5f, 2, 3));
    }

    @Test
    void anItemOfAListIsSetByItsIndex() {
        console.execute("set camp-1 tags [\"dry\"]");

        assertThat(console.execute("set camp-1 tags.0 wet")).isEqualTo("ok");
        assertThat(console.execute("set camp-1 tags.1 cold")).contains("A list of 1 has no item '1'");
        assertThat(simulation.tags(scout)).containsExactly("wet");
    }

    @Test
    void thePromptFollowsAChangeOfOutput() {
        ByteArrayOutputStream later = new ByteArrayOutputStream();
        CompletableFuture<Void> ended = console.listen(new ByteArrayInputStream("quit\n".getBytes(UTF_8)));
        console.setOutput(new PrintStream(later, true, UTF_8));
        engine.run();
        ended.join();

        assertThat(later.toString(UTF_8)).contains("ok");
    }

    @Test
    void eventsAreLoggedOnceUntilStopped() {
        console.execute("logEvents camp:*");
        console.execute("logEvents camp:*");
        engine.fixedFrame();
        console.execute("stopLogging");
        engine.fixedFrame();

        assertThat(output.toString(UTF_8).lines()).containsExactly("tick 0 camp:ache from camp-1 {\"health\":9}");
    }

    @Test
    void timesNameTheBehaviorsAndEachSystem() {
        assertThat(console.execute("times")).startsWith("Measuring");
        engine.fixedFrame();

        assertThat(console.execute("times")).contains("ms  (behaviors)", "ms  Weather.rain");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "sapwn Tent                | spawn",
                "spawn Tnet                | Tent",
                "spawn Tent {              | column",
                "show nobody               | No entity has the ID 'nobody'",
                "show Scuot                | Did you mean 'Scout'?",
                "set camp-1 health 1.5     | not 1.5",
                "scale camp-1 1 1 1e50     | '1e50' is too large",
                "set camp-1 helth 3        | helth",
                "set camp-1 health much    | health",
                "set camp-1 health         | Usage: set ID FIELD VALUE",
                "set camp-1 position.w 1   | position",
                "position camp-1 1 2       | 3 numbers",
                "position camp-1 1 2 1,5   | '1,5' is not a number",
                "step 0                    | from 1 to 100000",
                "slow -1                   | time scale",
                "logEvents                 | such as \"level:*\"",
                "pause now                 | more than it takes",
            })
    void aMistakeIsAnsweredAndChangesNothing(String line, String words) {
        long hash = simulation.stateHash();

        assertThat(console.execute(line)).startsWith("error: ").contains(words);
        assertThat(simulation.stateHash()).isEqualTo(hash);
        assertThat(engine.isPaused()).isFalse();
    }

    @Test
    void thePromptRunsAGamesOwnCommandOnTheGamesThread() {
        console.addCommand("count", "Counts", rest -> rest + simulation.entityCount());

        CompletableFuture<Void> ended = console.listen(new ByteArrayInputStream("count é=\n\nquit\n".getBytes(UTF_8)));
        engine.run();

        ended.join();
        assertThat(output.toString(UTF_8)).contains("> é=1");
        assertThat(console.execute("help")).contains("count", "Counts");
        assertThatIllegalArgumentException().isThrownBy(() -> console.addCommand("list", "", rest -> rest));
    }
}
