package dev.colonnade.level;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.scene.Position;
import dev.colonnade.trigger.TriggerEnterView;
import dev.colonnade.trigger.TriggerExitView;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LevelTriggersTest extends LevelFixture {
    private final List<String> heard = new ArrayList<>();

    @BeforeEach
    void listen() {
        engine.bus().on(TriggerEnterView.class, event -> heard.add(event.other() + " enters " + event.trigger()));
        engine.bus().on(TriggerExitView.class, event -> heard.add(event.other() + " leaves " + event.trigger()));
    }

    @Test
    void aZoneSeesEntitiesAndNotSceneryAndARestoreRepeatsNothing() {
        game.play("""
                scenes: [{nodes: [0, 1, 2]}],
                nodes: [{mesh: 0, scale: [4, 4, 1], extras: {trigger: 'exit'}}, {mesh: 0}, {translation: [3, 3, 0], extras: {spawn: 'start'}}]""", "spawns: {start: {entity: Hero}}");
        engine.fixedFrame();
        game.reload();
        engine.fixedFrame();
        assertThat(heard).containsExactly("Test-1 enters exit");

        simulation().despawn(simulation().find("Test-1"));
        game.reload();
        engine.fixedFrame();
        assertThat(heard).containsExactly("Test-1 enters exit", "Test-1 leaves exit");
    }

    @Test
    void aZoneUnderAnAdoptedNodeGoesWithItsEntity() {
        game.play(
                "nodes: [{mesh: 0, children: [1], extras: {entity: 'door'}}, {mesh: 0, extras: {trigger: 'near'}}]",
                "entities: {door: {entity: Gate}}");
        long door = game.all(Playground.Gate.class)[0];
        simulation().spawn(Playground.Hero.class, new Position(20, 0, 0));
        engine.fixedFrame();
        assertThat(heard).isEmpty();

        simulation().set(door, new Position(20, 0, 0));
        game.reload();
        engine.fixedFrame();
        assertThat(heard).containsExactly("Test-2 enters near");

        simulation().despawn(door);
        engine.fixedFrame();
        assertThat(heard).containsExactly("Test-2 enters near", "Test-2 leaves near");
    }
}
