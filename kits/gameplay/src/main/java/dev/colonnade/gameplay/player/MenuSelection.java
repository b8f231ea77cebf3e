package dev.colonnade.gameplay.player;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Filter;
import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.actor.Hold;
import dev.colonnade.gameplay.actor.Player;
import dev.colonnade.gameplay.script.ScriptRunner;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.simulation.Simulation;
import java.util.stream.LongStream;

/** Lets a menu select a character and leave in one script. The step that would do the selecting then never comes. */
public final class MenuSelection {
    private MenuSelection() {}

    /** Has {@link Verb#SELECT_CHARACTER} carried out at once when it is run from outside, unless the first player is at play. */
    public static void start(Engine engine, ScriptRunner scripts) {
        scripts.shortcut(
                Verb.SELECT_CHARACTER,
                action -> action.object().isEmpty() && select(engine.simulation(), action.name()));
    }

    private static boolean select(Simulation simulation, String character) {
        long player = LongStream.of(
                        simulation.query(Filter.with(Playable.class)).toArray())
                .filter(entity -> simulation.get(entity, Player.class).index() == 0)
                .findFirst()
                .orElse(Entities.NONE);
        if (player != Entities.NONE) {
            if (simulation.get(player, Hold.class).reasons() == 0) {
                return false;
            }
            simulation.access(ControlledOps.class).become(player, character);
        }
        simulation.setResource(new PlayerProfile(
                character, simulation.resource(PlayerProfile.class).birthDay()));
        simulation.emitter(CharacterSelectedEmitter.class).emit(character, player);
        return true;
    }
}
