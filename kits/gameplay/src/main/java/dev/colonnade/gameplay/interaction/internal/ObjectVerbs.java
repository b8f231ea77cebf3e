package dev.colonnade.gameplay.interaction.internal;

import dev.colonnade.animation.AnimatorOps;
import dev.colonnade.animation.Cue;
import dev.colonnade.collision.Intangible;
import dev.colonnade.collision.IntangibleCommands;
import dev.colonnade.ecs.Commands;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Entities;
import dev.colonnade.gameplay.actor.Inert;
import dev.colonnade.gameplay.actor.InertCommands;
import dev.colonnade.gameplay.actor.InertLookup;
import dev.colonnade.gameplay.script.ActionRunEvents;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.particle.EmittingOps;
import dev.colonnade.scene.VisibilityEditor;
import dev.colonnade.spawn.GroupControlOps;
import java.util.LinkedHashMap;
import java.util.Map;

/** Carries out the verbs that show, hide, switch, remove and animate objects. */
interface ObjectVerbs {
    @EachStep
    static void change(
            ActionRunEvents actions,
            InertLookup inert,
            InertCommands inertCommands,
            IntangibleCommands intangible,
            VisibilityEditor visibility) {
        if (actions.eventCount() == 0) {
            return;
        }
        // Commands wait for the system's end, and a script may change one object twice.
        Map<Long, Inert> changed = new LinkedHashMap<>();
        for (int i = 0; i < actions.eventCount(); i++) {
            long object = actions.object(i);
            Verb verb = actions.verb(i);
            Inert was = changed.getOrDefault(
                    object, inert.has(object) ? inert.get(object) : new Inert(false, false, false));
            if (verb == Verb.TURN_ON || verb == Verb.TURN_OFF) {
                changed.put(object, new Inert(was.hidden(), verb == Verb.TURN_OFF, was.underHidden()));
            } else if ((verb == Verb.SHOW_MODEL || verb == Verb.HIDE_MODEL) && visibility.has(object)) {
                changed.put(object, new Inert(verb == Verb.HIDE_MODEL, was.turnedOff(), was.underHidden()));
                visibility.visible(object, verb == Verb.SHOW_MODEL);
            }
        }
        changed.forEach((object, now) -> put(object, now, inert, inertCommands, intangible));
    }

    /** Makes an object inert for these reasons, or with none no longer. */
    static void put(
            long object, Inert now, InertLookup inert, InertCommands inertCommands, IntangibleCommands intangible) {
        if (now.hidden() || now.turnedOff() || now.underHidden()) {
            inertCommands.add(object, now);
            intangible.add(object, new Intangible());
        } else if (inert.has(object)) {
            inertCommands.remove(object);
            intangible.remove(object);
        }
    }

    @EachStep
    static void operate(
            ActionRunEvents actions,
            EmittingOps emitters,
            GroupControlOps groups,
            AnimatorOps animator,
            Commands commands,
            Entities entities) {
        for (int i = 0; i < actions.eventCount(); i++) {
            long object = actions.object(i);
            if (!entities.isAlive(object)) {
                continue;
            }
            switch (actions.verb(i)) {
                case TURN_ON -> {
                    if (emitters.has(object)) {
                        emitters.start(object);
                    } else if (groups.has(object)) {
                        groups.start(object);
                    }
                }
                case TURN_OFF -> {
                    if (emitters.has(object)) {
                        emitters.stop(object);
                    } else if (groups.has(object)) {
                        groups.stop(object);
                    }
                }
                case PLAY_ANIMATION -> {
                    if (animator.has(object)) {
                        animator.animate(object, Cue.of(actions.name(i)).once().restart());
                    } else {
                        System.getLogger(Interactions.class.getName())
                                .log(
                                        System.Logger.Level.WARNING,
                                        "%s cannot play '%s': its class is not Animated, as AnimatedProp and Npc are."
                                                .formatted(entities.id(object), actions.name(i)));
                    }
                }
                case REMOVE -> commands.despawn(object);
                default -> {}
            }
        }
    }
}
