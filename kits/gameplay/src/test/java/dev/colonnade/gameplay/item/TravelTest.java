package dev.colonnade.gameplay.item;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Filter;
import dev.colonnade.gameplay.TestGame;
import dev.colonnade.gameplay.actor.Player;
import dev.colonnade.gameplay.entity.Carrier;
import dev.colonnade.gameplay.entity.InventoryBehaviorOps;
import dev.colonnade.gameplay.entity.StatBehaviorOps;
import dev.colonnade.gameplay.stats.Surroundings;
import dev.colonnade.gameplay.stats.WeatherCondition;
import dev.colonnade.scene.Position;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What players own and have taken, as the flow carries them. */
class TravelTest {
    private static final String LEVEL = """
            name: %s
            physics: true
            objects:
              floor: {entity: Prop, position: {x: 0, y: -0.5, z: 0}, config: {scale: {x: 99, z: 99}}}
              hero: {entity: PlayerCharacter}
              guest: {entity: PlayerCharacter, position: {x: 3, y: 0, z: 0}, config: {player: {index: 1}}}
              gate: {entity: Prop, position: {x: 9, y: -0.5, z: 9}}
              chest: {entity: Container, position: {x: -9, y: 0.5, z: 0}, config: {contents: {gold: 50}}}
            """;

    @TempDir
    private Path folder;

    @AutoClose
    private TestGame game;

    @Test
    void changesOfSlotRestartsAndLoadsKeepEveryCountAndTheSurroundings() {
        open("inventory: {bagSize: 1, contents: {horn: 2}, wears: [club]}");
        game.simulation().setResource(Surroundings.DEFAULTS.withWeather(WeatherCondition.STORM));
        ops().transferAll(game.simulation().find("chest"), player(1));
        Map<String, Long> all = Map.of("club", 2L, "horn", 4L, "gold", 50L);
        assertThat(census()).isEqualTo(all);

        game.gameplay.flow().restart("test");
        settle();
        assertThat(census()).isEqualTo(all);

        goTo("cave");
        game.engine.saves().save("cave").join();
        game.engine.saves().load("cave").join();
        game.frames(1);
        goTo("yard");
        assertThat(census()).isEqualTo(all);
        assertThat(game.simulation().resource(Surroundings.class).weather()).isEqualTo(WeatherCondition.STORM);
        assertThat(game.simulation().access(StatBehaviorOps.class).stat(player(1), "strength"))
                .isEqualTo(11);
    }

    @Test
    void aLevelIsRememberedWhenTheFirstPlayerHasGone() {
        open("");
        ops().transferAll(game.simulation().find("chest"), player(1));
        goTo("cave");
        game.simulation().despawn(player(0));
        goTo("yard");
        assertThat(census()).isEqualTo(Map.of("gold", 50L));
    }

    @Test
    void whatIsPutIntoAContainerIsThereOnAReturn() {
        open("");
        ops().giveLoot(player(0), "ruby", 3);
        ops().transferAll(player(0), game.simulation().find("chest"));
        ops().giveLoot(player(1), "potion", 2);
        ops().dropItem(player(1), 0, 2);
        game.simulation().set(player(1), new Position(30, 0, 0));
        goTo("cave");
        goTo("yard");
        assertThat(census()).isEqualTo(Map.of("gold", 50L, "ruby", 3L, "potion", 2L));
    }

    private void open(String more) {
        TestGame.write(folder, "yard.yaml", LEVEL.formatted("Yard"));
        TestGame.write(folder, "cave.yaml", LEVEL.formatted("Cave"));
        game = TestGame.open(folder, Camp.RULES + """
                levels: [yard.yaml, cave.yaml]
                flow: {fade: 0}
                flowSlots: [{id: yard, level: Yard, arriveAt: gate}, {id: cave, level: Cave, arriveAt: gate}]
                """ + more);
        settle();
    }

    private void goTo(String slot) {
        assertThat(game.gameplay.flow().goTo(slot, "test")).isTrue();
        settle();
    }

    private void settle() {
        while (game.gameplay.flow().isChanging()) {
            game.frames(1);
        }
        game.frames(3);
    }

    private InventoryBehaviorOps ops() {
        return game.simulation().access(InventoryBehaviorOps.class);
    }

    private long player(int index) {
        return LongStream.of(game.simulation().query(Filter.with(Player.class)).toArray())
                .filter(each -> game.simulation().get(each, Player.class).index() == index)
                .findFirst()
                .orElseThrow();
    }

    private Map<String, Long> census() {
        Map<String, Long> all = new TreeMap<>();
        for (long carrier : game.simulation().query(Filter.with(Carrier.class)).toArray()) {
            game.simulation()
                    .get(carrier, Inventory.class)
                    .totals()
                    .forEach((name, count) -> all.merge(name, count, Long::sum));
        }
        return all;
    }
}
