package dev.colonnade.gameplay.story;

import dev.colonnade.ecs.Entities;
import dev.colonnade.gameplay.TestGame;
import dev.colonnade.gameplay.Yard;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.vitals.DamageEmitter;
import dev.colonnade.gameplay.vitals.HitMode;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** A {@link Yard} with a story, and short ways to act in it. */
public final class Tale implements AutoCloseable {
    /** A second player, ten metres to the right of the first. */
    public static final String FRIEND =
            "friend: {entity: PlayerCharacter, position: {x: 10, y: 0, z: 0}, config: {player: {index: 1}}}\n";

    public final Yard yard;
    public final Story story;

    public Tale(Path folder, String gameYaml, String objects) {
        yard = new Yard(folder, gameYaml, objects);
        story = yard.game.gameplay.story();
    }

    /** The findings of a game in a level that has a zone, a rock and a spawn group. */
    public static List<String> findings(Path folder, String gameYaml) {
        TestGame.write(folder, "yard.yaml", """
                name: Yard
                objects: {pen: {entity: Zone}, rock: {entity: Prop}}
                spawnGroups: {sheep: {entity: Npc}}
                """);
        return TestGame.read(folder, "levels: [yard.yaml]\n" + gameYaml).check().stream()
                .filter(finding ->
                        !Set.of("neverRead", "neverSet", "readBeforeSet").contains(finding.kind()))
                .map(finding -> finding.where().line() + " " + finding.kind() + ": " + finding.message())
                .toList();
    }

    public void steps(int count) {
        for (int i = 0; i < count; i++) {
            yard.game.engine.step();
        }
    }

    /** Has an entity do an action, and lets what follows from it happen. */
    public void act(String actor, Verb verb, String name, Object value) {
        story.run(Script.of(GameAction.of(verb, name).withValue(value)), yard.find(actor), Entities.NONE);
        yard.game.frames(5);
    }

    public void act(Verb verb, String name) {
        act("hero", verb, name, "");
    }

    public void kill(long victim, String killer) {
        yard.world().emitter(DamageEmitter.class).emit(victim, 1000, HitMode.DIRECT, yard.find(killer));
        yard.game.frames(4);
    }

    public double number(String variable) {
        return story.get(variable).number();
    }

    public boolean holds(String condition) {
        return story.check(condition);
    }

    @Override
    public void close() {
        yard.close();
    }
}
