package dev.colonnade.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.asset.AssetException;
import dev.colonnade.level.Playground.Gate;
import dev.colonnade.level.config.EntityDefinition;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.level.config.Place;
import dev.colonnade.scene.Position;
import org.junit.jupiter.api.Test;

class ObjectsTest extends LevelFixture {
    private static final String SCENE = """
            scenes: [{nodes: [0, 2, 3]}], nodes: [
              {name: 'Cart', translation: [0, 0, 9], extras: {entity: 'cart'}, children: [1]},
              {name: 'Lamp', translation: [1, 0, 0]}, {extras: {spawn: 'twin'}}, {extras: {spawn: 'twin'}}]""";

    @Test
    void anObjectNeedsNoMarkerAndIsFoundByItsName() {
        game.play(SCENE, """
                entities: {cart: {entity: Gate, id: wagon}}
                objects:
                  post: {entity: Gate, position: {x: 1, y: 2, z: 3}}
                  rider: {entity: Gate, node: Lamp}
                """);
        game.reload();

        assertThat(simulation().get(simulation().find("post"), Position.class)).isEqualTo(new Position(1, 2, 3));
        assertThat(simulation().get(simulation().find("rider"), Position.class)).isEqualTo(new Position(1, 0, 0));
        assertThat(simulation().id(simulation().parentOf(simulation().find("rider"))))
                .isEqualTo("wagon");
        assertThat(game.all(Gate.class)).hasSize(3);
    }

    @Test
    void aCarriedEntityTakesAnObjectsPlace() {
        game.play(SCENE, "objects: {hero: {entity: Gate}}");
        levels.register(LevelConfig.builder("Next")
                .object("hero", EntityDefinition.of("Gate"), Place.at(4, 5, 6))
                .build());
        simulation().addTag(simulation().find("hero"), "carried");

        levels.await(levels.transition(Transition.to("Next").carry(simulation().find("hero"), "hero")));

        long hero = simulation().find("hero");
        assertThat(game.all(Gate.class)).containsExactly(hero);
        assertThat(simulation().tags(hero)).contains("carried");
        assertThat(simulation().get(hero, Position.class)).isEqualTo(new Position(4, 5, 6));
    }

    @Test
    void anIdForTwoMarkersNamesItsLine() {
        assertThatThrownBy(() -> game.play(SCENE, "spawns:\n  twin:\n    entity: Gate\n    id: one"))
                .isInstanceOf(AssetException.class)
                .hasMessageMatching("(?s).*\\.yaml:\\d+:5: two entities would have the ID 'one'.*");
    }
}
