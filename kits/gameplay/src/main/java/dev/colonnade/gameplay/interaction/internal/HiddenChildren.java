package dev.colonnade.gameplay.interaction.internal;

import dev.colonnade.collision.IntangibleCommands;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.With;
import dev.colonnade.gameplay.actor.Inert;
import dev.colonnade.gameplay.actor.InertCommands;
import dev.colonnade.gameplay.actor.InertLookup;

/** Keeps everything under a hidden object inert, since it is not drawn either. */
interface HiddenChildren {
    @EachStep
    static void follow(
            @With(Inert.class) Query objects,
            InertLookup inert,
            InertCommands inertCommands,
            IntangibleCommands intangible,
            Entities entities) {
        for (int i = 0; i < objects.size(); i++) {
            long object = objects.get(i);
            boolean covered = isUnderHidden(object, inert, entities);
            if (covered != inert.underHidden(object)) {
                Inert now = new Inert(inert.hidden(object), inert.turnedOff(object), covered);
                ObjectVerbs.put(object, now, inert, inertCommands, intangible);
            }
            if (inert.hidden(object) && !covered) {
                cover(object, inert, inertCommands, intangible, entities);
            }
        }
    }

    private static boolean isUnderHidden(long entity, InertLookup inert, Entities entities) {
        for (long above = entities.parentOf(entity); above != Entities.NONE; above = entities.parentOf(above)) {
            if (inert.has(above) && inert.hidden(above)) {
                return true;
            }
        }
        return false;
    }

    private static void cover(
            long parent,
            InertLookup inert,
            InertCommands inertCommands,
            IntangibleCommands intangible,
            Entities entities) {
        for (long child = entities.firstChildOf(parent);
                child != Entities.NONE;
                child = entities.nextSiblingOf(child)) {
            if (!inert.has(child)) {
                ObjectVerbs.put(child, new Inert(false, false, true), inert, inertCommands, intangible);
            }
            cover(child, inert, inertCommands, intangible, entities);
        }
    }
}
