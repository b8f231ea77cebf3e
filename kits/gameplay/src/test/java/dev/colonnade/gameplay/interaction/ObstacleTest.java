package dev.colonnade.gameplay.interaction;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.ecs.Json;
import dev.colonnade.gameplay.Yard;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.vitals.VitalsEditor;
import dev.colonnade.navigation.Navigation;
import dev.colonnade.navigation.NavigationGrid;
import dev.colonnade.physics.Physics;
import dev.colonnade.scene.Position;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ObstacleTest {
    @TempDir
    Path folder;

    private static String blocker(String id, float x) {
        return "%s: {entity: Prop, position: {x: %s, y: 0, z: -10}, config: {npcBlocker: true, solid: false, scale: {x: 4}}}\n"
                .formatted(id, x);
    }

    @Test
    void anAgentWalksRoundABlockerThatIsNotSolid() {
        try (Yard yard = new Yard(folder, "", blocker("hedge", 0) + """
                dog: {entity: Walker, position: {x: 0, y: 0, z: -6}, config: {agent: {speed: 5}, seek: {active: true, point: {z: -14}}}}
                """)) {
            float widest = 0;
            for (int i = 0; i < 200; i++) {
                yard.game.frames(1);
                widest = Math.max(
                        widest, Math.abs(yard.get("dog", Position.class).x()));
            }
            assertThat(widest).isGreaterThan(2.3f);
            assertThat(yard.get("dog", Position.class).z()).isCloseTo(-14, within(0.3f));
        }
    }

    @Test
    void whatWasDroppedToTheGroundRespawnsThere() {
        try (Yard yard = new Yard(
                folder,
                "",
                "pot: {entity: Prop, position: {x: 5, y: 4, z: 0}, config: {snapY: true, afterDeath: respawn}}")) {
            List<Json> respawns = yard.game.record("entity:respawned");
            yard.world().access(VitalsEditor.class).healthCurrent(yard.find("pot"), 0);
            yard.game.frames(4);
            assertThat(respawns).hasSize(1);
            assertThat(yard.get("pot", Position.class).y()).isCloseTo(0.5f, within(0.01f));
            assertThat(yard.world().service(Physics.class).colliderOf(yard.find("pot")))
                    .isPresent();
        }
    }

    @Test
    void cellsGetTheirCostsBackOnceNoBlockerCoversThem() {
        try (Yard yard = new Yard(folder, "", blocker("left", -1) + blocker("right", 1))) {
            NavigationGrid laid = yard.world().service(Navigation.class).cover(-20, -20, 80, 80, 0.5f);
            laid.setCost(-20, -20, 20, 20, 5);
            laid.block(-2.5f, -10, -2, -9.5f);
            yard.assertRepeats(2);
            NavigationGrid grid = yard.world().service(Navigation.class).grid();
            Supplier<List<Integer>> costs = () -> Stream.of(-2.7f, -2.2f, 0f, 2.7f)
                    .map(x -> grid.costAt(x, -9.8f))
                    .toList();
            assertThat(costs.get()).containsExactly(0, 0, 0, 0);
            yard.run(Verb.HIDE_MODEL, "left");
            assertThat(costs.get()).containsExactly(5, 0, 0, 0);
            yard.put("right", 4, 0, -10);
            assertThat(costs.get()).containsExactly(5, 0, 5, 0);
            yard.run(Verb.REMOVE, "right");
            assertThat(costs.get()).containsExactly(5, 0, 5, 5);
        }
    }
}
