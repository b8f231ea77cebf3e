package dev.colonnade.gameplay.flow;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Filter;
import dev.colonnade.gameplay.TestGame;
import dev.colonnade.gameplay.actor.Player;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.vitals.Vitals;
import dev.colonnade.input.Device;
import dev.colonnade.input.DeviceInput;
import dev.colonnade.input.GamepadAxis;
import dev.colonnade.input.Key;
import dev.colonnade.scene.Position;
import dev.colonnade.simulation.Simulation;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CarriedPlayersTest {
    @TempDir
    Path folder;

    @AutoClose
    private TestGame game;

    @BeforeEach
    void start() {
        String level = """
                name: %s
                physics: true
                objects:
                  floor: {entity: Prop, position: {x: 0, y: -0.5, z: 0}, config: {scale: {x: 40, z: 40}}}
                  one: {entity: PlayerCharacter}
                  two: {entity: PlayerCharacter, position: {x: 3, y: 0, z: 0}, config: {player: {index: 1}}}
                  door: {entity: Zone, position: {x: 10, y: 0, z: 0}}
                """;
        TestGame.write(folder, "yard.yaml", level.formatted("Yard"));
        TestGame.write(folder, "cave.yaml", level.formatted("Cave"));
        game = TestGame.open(folder, """
                levels: [yard.yaml, cave.yaml]
                flow: {fade: 0}
                flowSlots: [{id: yard, level: Yard}, {id: cave, level: Cave, arriveAt: door}]
                """);
        game.frames(8);
    }

    private <R extends Record> List<R> ofPlayers(Class<R> type) {
        Simulation world = game.simulation();
        return LongStream.of(world.query(Filter.with(Player.class))
                        .sortBySpawnOrder()
                        .toArray())
                .mapToObj(player -> world.get(player, type))
                .toList();
    }

    private void hurtTheFirst(String amount) {
        game.gameplay.scripts().run(Script.of(GameAction.of(Verb.DAMAGE).withValue(amount)));
        game.frames(3);
    }

    @Test
    void eachPlayerHearsItsOwnDevice() {
        DeviceInput devices = game.engine.input().devices();
        devices.gamepadConnected(0, "Pad");
        game.engine.input().assign(Device.gamepad(0), 1);
        game.frames(1);
        devices.gamepadAxis(0, GamepadAxis.LEFT_Y, 1);
        game.press(Key.W, 30);
        List<Position> places = ofPlayers(Position.class);
        assertThat(places.get(0).z()).isLessThan(-1);
        assertThat(places.get(1).z()).isGreaterThan(1);
    }

    @Test
    void theyReplaceThoseThatTheLevelSpawnsElsewhere() {
        hurtTheFirst("30");
        game.gameplay.flow().next("a test");
        game.frames(8);
        assertThat(ofPlayers(Vitals.class))
                .map(vitals -> vitals.health().current())
                .containsExactly(70f, 100f);
        assertThat(ofPlayers(Position.class)).allMatch(at -> at.x() > 8);
    }

    @Test
    void aRestartRevivesTheDead() {
        game.gameplay.flow().next("a test");
        game.frames(8);
        hurtTheFirst("500");
        game.gameplay.flow().restart("a test");
        game.frames(8);
        assertThat(ofPlayers(Vitals.class))
                .map(vitals -> vitals.health().current())
                .containsExactly(100f, 100f);
    }
}
