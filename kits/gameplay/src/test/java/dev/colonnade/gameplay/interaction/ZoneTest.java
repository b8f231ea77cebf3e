package dev.colonnade.gameplay.interaction;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Json;
import dev.colonnade.gameplay.Yard;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.mesh.Bounds;
import dev.colonnade.trigger.TriggerZone;
import dev.colonnade.trigger.Triggers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ZoneTest {
    private static final String SCRIPTS = """
            scripts:
              in: {do: signal, name: in}
              out: {do: signal, name: out}
              burn: {do: damage, value: 7}
            """;

    @TempDir
    Path folder;

    @Test
    void aTurnedBoxTellsOfEachComingAndGoingAlsoWhenItIsSwitched() {
        try (Yard yard = new Yard(folder, SCRIPTS, """
                hall:
                  entity: Zone
                  position: {x: 10, y: 0, z: 0}
                  config: {rotation: {y: 1.5708}, zoneTrigger: {size: {x: 10, y: 4, z: 1}, onEnter: in, onLeave: out}}
                guard: {entity: Npc, position: {x: 10, y: 0, z: -3}}
                """)) {
            yard.put("hero", 13, 0, 0);
            assertThat(yard.signals).isEmpty();
            yard.put("hero", 10, 0, 4);
            yard.assertRepeats(5);
            assertThat(yard.signals).containsExactly("in");
            yard.run(Verb.TURN_OFF, "hall");
            yard.run(Verb.TURN_ON, "hall");
            yard.put("hero", 10, 0, 6);
            assertThat(yard.signals).containsExactly("in", "out", "in", "out");
        }
    }

    @Test
    void aZoneForAnyoneActsOnWhoeverEntersAndNotOnTheFloor() {
        try (Yard yard = new Yard(folder, SCRIPTS, """
                fire: {entity: Zone, position: {x: 10, y: 0, z: 0}, config: {zoneTrigger: {radius: 2, who: anyone, onEnter: burn, onLeave: out}}}
                guard: {entity: Npc, position: {x: 12.6, y: 0, z: 0}}
                """)) {
            assertThat(yard.health("guard")).isEqualTo(100);
            yard.put("guard", 12.2f, 0, 0);
            assertThat(List.of(yard.health("guard"), yard.health("hero"), yard.health("floor")))
                    .containsExactly(93f, 100f, 100f);
            yard.run(Verb.REMOVE, "guard");
            assertThat(yard.signals).containsExactly("out");
        }
    }

    @Test
    void aZoneCanBeOneOfTheLevelsTriggers() {
        try (Yard yard = new Yard(folder, SCRIPTS, "")) {
            yard.world()
                    .service(Triggers.class)
                    .add(TriggerZone.of("pit", new Bounds(new Vector3f(4, -1, -1), new Vector3f(6, 1, 1))));
            yard.world()
                    .spawn("Zone", Map.of("zoneTrigger", Map.of("trigger", "pit", "onEnter", "in", "onLeave", "out")));
            yard.game.frames(4);
            assertThat(yard.signals).isEmpty();
            yard.put("hero", 5, 0, 0);
            yard.put("hero", 8, 0, 0);
            assertThat(yard.signals).containsExactly("in", "out");
        }
    }

    @Test
    void standingOnAGoalGoesOnOnce() {
        try (Yard yard = new Yard(
                folder, "", "podium: {entity: Prop, position: {x: 5, y: 0.5, z: 0}, config: {goalZone: true}}")) {
            List<Verb> verbs = new ArrayList<>();
            yard.game.gameplay.scripts().on(Verb.NEXT, action -> verbs.add(action.verb()));
            List<Json> goals = yard.game.record("zone:goalReached");
            for (int i = 0; i < 2; i++) {
                yard.put("hero", 5, 1, 0);
                yard.put("hero", 0, 0, 0);
            }
            assertThat(verbs).containsExactly(Verb.NEXT);
            assertThat(goals).hasSize(1);
        }
    }
}
