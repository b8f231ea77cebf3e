package dev.colonnade.samples.landscape;

import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Writes;
import dev.colonnade.gameplay.combat.EntityStrikeEvents;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.RunActionsEmitter;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.stats.SurroundingsRef;
import dev.colonnade.gameplay.stats.WeatherCondition;
import dev.colonnade.scene.PositionLookup;
import dev.colonnade.world.foliage.FarmableHarvestedEvents;
import dev.colonnade.world.foliage.Farmables;
import dev.colonnade.world.weather.OutdoorConditionsView;
import java.util.List;

/** What each kit needs to hear of the other. */
interface Joins {
    float REACH = 2.5f;
    float BLOW = 10;

    @EachStep
    static void tellTheRules(OutdoorConditionsView outdoors, SurroundingsRef rules) {
        rules.timeOfDay(outdoors.timeOfDay());
        rules.yearProgress(outdoors.yearProgress());
        rules.daysPerYear(outdoors.daysPerYear());
        rules.moonPhase(outdoors.moonPhase());
        rules.weather(WeatherCondition.valueOf(outdoors.weather().name()));
    }

    @EachStep
    static void chop(EntityStrikeEvents strikes, PositionLookup positions, @Writes Farmables plants) {
        for (int i = 0; i < strikes.eventCount(); i++) {
            long hero = strikes.entity(i);
            if (positions.has(hero)) {
                plants.hit(plants.nearest(positions.x(hero), positions.y(hero), positions.z(hero), REACH), BLOW, hero);
            }
        }
    }

    @EachStep
    static void gather(FarmableHarvestedEvents harvests, RunActionsEmitter scripts) {
        for (int i = 0; i < harvests.eventCount(); i++) {
            List<GameAction> gifts = harvests.yields(i).entrySet().stream()
                    .map(crop ->
                            GameAction.of(Verb.GIVE_RESOURCE, crop.getKey()).withValue(crop.getValue()))
                    .toList();
            scripts.emit(gifts, harvests.by(i), Entities.NONE);
        }
    }
}
