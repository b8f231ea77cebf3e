package dev.colonnade.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.State;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnEvent;
import dev.colonnade.ecs.behavior.OnUpdate;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.ecs.event.Event;
import dev.colonnade.engine.Engine;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The options that look into a game of behaviors: its entities, its events, and whether it replays. */
class InspectionOptionsTest {
    @State
    record Peals(int peals, List<String> notes) {}

    @Event("action:pull")
    record Pull(String note) {}

    @Event("bell:rang")
    record Rang(int count) {}

    @Behavior
    static final class Ringing {
        @OnEvent
        void pull(PullView pull, PealsRef state) {
            state.notes(List.of(pull.note()));
        }

        @OnUpdate
        void ring(PealsRef state, Self self, RangEmitter rang) {
            state.peals(state.peals() + 1);
            rang.emitTo(self.entity(), state.peals());
        }
    }

    @EntityClass(behaviors = Ringing.class, tags = "loud")
    interface Bell {}

    static final class Tower implements Game {
        @Override
        public SimulationBuilder simulation() {
            return Simulation.builder("tower").entityClasses(Bell.class);
        }

        @Override
        public void start(Engine engine) {
            engine.simulation().spawn(new BellSpawn().withId("tom"));
            engine.simulation().emitter(PullEmitter.class).emit("\"C\"");
        }
    }

    private final ObjectMapper mapper = new ObjectMapper();

    @TempDir
    private Path folder;

    @Test
    void aDumpHasFlatStateListsAndTags() throws IOException {
        assertThat(report("--frames 2 --dump").get("entities")).isEqualTo(mapper.readTree("""
                [{"id": "tom", "name": "Bell", "state": {"peals": 2, "notes": ["\\"C\\""], "tags": ["loud"]}}]"""));
    }

    @Test
    void eventsAreListedInOrderWithTheirTickSenderTargetAndPayload() throws IOException {
        assertThat(report("--frames 2 --events *").get("events")).isEqualTo(mapper.readTree("""
                [{"tick": 0, "type": "action:pull", "senderID": null, "targetID": null, "payload": {"note": "\\"C\\""}},
                 {"tick": 0, "type": "game:started", "senderID": null, "targetID": null, "payload": {}},
                 {"tick": 0, "type": "bell:rang", "senderID": "tom", "targetID": "tom", "payload": {"count": 1}},
                 {"tick": 1, "type": "bell:rang", "senderID": "tom", "targetID": "tom", "payload": {"count": 2}}]"""));
    }

    @ParameterizedTest
    @CsvSource({
        "bell:*, 2",
        "door:*, 0",
        "bell:rang --events action:*, 3",
        "bell:rang --events bell:* --events bell:*, 2"
    })
    void eachEventThatMatchesAnyPatternIsListedOnce(String patterns, int count) throws IOException {
        assertThat(report("--frames 2 --events " + patterns).get("events")).hasSize(count);
    }

    @Test
    void onlyAPatternThatMatchedNothingIsWarnedOf() throws IOException {
        assertThat(report("--frames 2 --events bell --events bell:* --events action:pull")
                        .get("warnings"))
                .singleElement()
                .asString()
                .contains("--events bell matched no event");
    }

    @Test
    void aRollbackRunsMoreStepsAndReportsTheSameGame() throws IOException {
        JsonNode plain = report("--frames 5 --events *");

        JsonNode rolled = report("--frames 5 --events * --rollback 3");

        assertThat(rolled.get("stepsRun").asInt()).isEqualTo(5 + 1 + 2 + 3 + 3 + 3);
        for (String key : List.of("ticks", "stateHash", "events")) {
            assertThat(rolled.required(key)).isEqualTo(plain.required(key));
        }
    }

    private JsonNode report(String arguments) throws IOException {
        Path file = folder.resolve("report.json");
        String[] all = Stream.concat(
                        Stream.of("--no-render", "--report", file.toString()), Stream.of(arguments.split(" ")))
                .toArray(String[]::new);
        assertThat(Launcher.run("tower", new Tower(), all)).isZero();
        return mapper.readTree(file.toFile());
    }
}
