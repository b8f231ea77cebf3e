package dev.colonnade.gameplay.story.internal;

import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.Schedule;
import dev.colonnade.ecs.Step;
import dev.colonnade.gameplay.internal.story.Causes;
import dev.colonnade.gameplay.internal.story.ExpectedEventsRef;
import dev.colonnade.gameplay.internal.story.KitEvent;
import dev.colonnade.gameplay.script.ActionRunEvents;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.story.StoryEventEmitter;
import dev.colonnade.gameplay.story.StoryEventEvents;
import dev.colonnade.gameplay.story.StoryScope;
import dev.colonnade.gameplay.story.VariableChangedEmitter;
import dev.colonnade.gameplay.story.VariableValue;
import dev.colonnade.gameplay.story.internal.config.Variable;
import dev.colonnade.gameplay.story.internal.entity.PlayerStoryEditor;
import dev.colonnade.yaml.Spelling;

/** Carries out the verbs that change variables, and counts the story's changes. */
interface VariableSystems {
    @EachStep
    static void obey(
            ActionRunEvents actions,
            @Reads VariableStore variables,
            WorldStoryRef world,
            PlayerStoryEditor players,
            ExpectedEventsRef echoes,
            Entities entities,
            Step step,
            VariableChangedEmitter changed,
            StoryEventEmitter tell) {
        Causes causes = null;
        for (int i = 0; i < actions.eventCount(); i++) {
            Verb verb = actions.verb(i);
            if (verb != Verb.SET && verb != Verb.ADD) {
                continue;
            }
            Variable variable = variables.declared(actions.name(i));
            long object = actions.object(i);
            long actor = actions.actor(i);
            long owner = variable.scope() == StoryScope.OBJECT ? object : actor;
            VariableValue value = valueOf(verb, actions.value(i), variable, variables.get(actions.name(i), owner));
            if (!MemoryWriter.inStep(variables, world, players, entities)
                    .set(variable, value, actor, owner, changed, tell)) {
                causes = causes == null ? new Causes(echoes, step) : causes;
                causes.withdraw(KitEvent.VARIABLE_CHANGED, actions.name(i));
            }
        }
        if (causes != null) {
            causes.save();
        }
    }

    @EachStep
    @Schedule(late = true)
    static void count(StoryEventEvents events, WorldStoryRef world) {
        if (events.eventCount() > 0) {
            world.changes(world.changes() + events.eventCount());
        }
    }

    /** The check of a game's data has not seen the actions that code makes. */
    private static VariableValue valueOf(Verb verb, String written, Variable variable, VariableValue before) {
        VariableValue given = variable.type()
                .parse(written)
                .filter(value -> verb == Verb.SET || value.type() == VariableValue.Type.NUMBER)
                .orElseThrow(() -> new IllegalArgumentException("Cannot %s '%s', since '%s' is a %s"
                        .formatted(Spelling.of(verb), written, variable.name().value(), Spelling.of(variable.type()))));
        return verb == Verb.SET ? given : VariableValue.of(before.number() + given.number());
    }
}
