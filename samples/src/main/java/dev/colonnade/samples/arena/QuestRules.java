package dev.colonnade.samples.arena;

import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Step;
import dev.colonnade.gameplay.script.ActionRunEvents;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.vitals.EntityDeathEvents;
import dev.colonnade.gameplay.vitals.PlayerDeathEvents;
import dev.colonnade.steering.AgentLookup;

/** Keeps the {@link Quest}, from what the game's scripts signal and from who falls. */
final class QuestRules {
    private QuestRules() {}

    @EachStep
    static void hearSignals(ActionRunEvents actions, QuestRef quest) {
        for (int i = 0; i < actions.eventCount(); i++) {
            if (actions.verb(i) == Verb.SIGNAL) {
                switch (actions.name(i)) {
                    case "objective" -> {
                        quest.objective(actions.value(i));
                        quest.underWay(true);
                    }
                    case "key" -> quest.hasKey(true);
                    case "won" -> quest.completed(true);
                    default -> {}
                }
            }
        }
    }

    @EachStep
    static void countFoes(EntityDeathEvents deaths, AgentLookup foes, QuestRef quest) {
        for (int i = 0; i < deaths.eventCount(); i++) {
            if (foes.has(deaths.entity(i))) {
                quest.defeated(quest.defeated() + 1);
            }
        }
    }

    @EachStep
    static void tally(PlayerDeathEvents deaths, QuestRef quest, Step step) {
        quest.deaths(quest.deaths() + deaths.eventCount());
        if (quest.underWay() && !quest.completed()) {
            quest.seconds(quest.seconds() + step.dt());
        }
    }
}
