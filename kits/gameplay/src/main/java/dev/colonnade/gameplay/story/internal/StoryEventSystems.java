package dev.colonnade.gameplay.story.internal;

import dev.colonnade.animation.AnimationEvents;
import dev.colonnade.animation.ClipEventEvents;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Reads;
import dev.colonnade.gameplay.cinematic.CinematicEndEvents;
import dev.colonnade.gameplay.cinematic.CinematicStartEvents;
import dev.colonnade.gameplay.dialogue.DialogueEndEvents;
import dev.colonnade.gameplay.dialogue.DialogueStartEvents;
import dev.colonnade.gameplay.flow.SlotEnteredEvents;
import dev.colonnade.gameplay.interaction.EntityClickEvents;
import dev.colonnade.gameplay.interaction.PlayerInteractEvents;
import dev.colonnade.gameplay.interaction.ZoneEnteredEvents;
import dev.colonnade.gameplay.interaction.ZoneLeftEvents;
import dev.colonnade.gameplay.internal.story.Causes;
import dev.colonnade.gameplay.internal.story.KitEvent;
import dev.colonnade.gameplay.item.ItemAddedEvents;
import dev.colonnade.gameplay.item.ItemEquippedEvents;
import dev.colonnade.gameplay.item.ItemRemovedEvents;
import dev.colonnade.gameplay.item.ItemUnequippedEvents;
import dev.colonnade.gameplay.item.ItemUsedEvents;
import dev.colonnade.gameplay.item.ResourceGainedEvents;
import dev.colonnade.gameplay.item.ResourceSpentEvents;
import dev.colonnade.gameplay.script.ActionRunEvents;
import dev.colonnade.gameplay.story.StoryEventEmitter;
import dev.colonnade.gameplay.vitals.EntityDeathEvents;
import dev.colonnade.gameplay.vitals.EntityHitEvents;
import dev.colonnade.gameplay.vitals.EntityRespawnedEvents;
import dev.colonnade.gameplay.vitals.PlayerDeathEvents;
import dev.colonnade.spawn.GroupClearedEvents;

/** Turns the kit's events into story events. */
interface StoryEventSystems {
    @EachStep
    static void scenes(
            SlotEnteredEvents slots,
            CinematicStartEvents starts,
            CinematicEndEvents ends,
            StoryLevelStateRef scene,
            @Reads Beats beats,
            StoryEventEmitter tell) {
        for (int i = 0; i < slots.eventCount(); i++) {
            scene.isBackdrop(slots.screenType(i).isMenu());
            tell(tell, KitEvent.SLOT_ENTERED, slots.slot(i), Entities.NONE, Entities.NONE, 1);
        }
        if (!scene.hasStarted() && !scene.isBackdrop()) {
            scene.hasStarted(true);
            if (beats.isScene()) {
                tell(tell, KitEvent.SCENE_STARTED, beats.scene(), Entities.NONE, Entities.NONE, 1);
            }
        }
        for (int i = 0; i < ends.eventCount(); i++) {
            tell(tell, KitEvent.CINEMATIC_END, ends.id(i), Entities.NONE, Entities.NONE, 1);
        }
        for (int i = 0; i < starts.eventCount(); i++) {
            tell(tell, KitEvent.CINEMATIC_START, starts.id(i), Entities.NONE, Entities.NONE, 1);
        }
    }

    @EachStep
    static void objects(
            ZoneLeftEvents left,
            ZoneEnteredEvents entered,
            PlayerInteractEvents uses,
            EntityClickEvents clicks,
            GroupClearedEvents cleared,
            ClipEventEvents marks,
            Entities entities,
            StoryEventEmitter tell) {
        for (int i = 0; i < left.eventCount(); i++) {
            tellOf(tell, KitEvent.AREA_LEAVE, left.entity(i), left.zone(i), 1, entities);
        }
        for (int i = 0; i < entered.eventCount(); i++) {
            tellOf(tell, KitEvent.AREA_ENTER, entered.entity(i), entered.zone(i), 1, entities);
        }
        for (int i = 0; i < uses.eventCount(); i++) {
            tellOf(tell, KitEvent.USE, uses.entity(i), uses.object(i), 1, entities);
        }
        for (int i = 0; i < clicks.eventCount(); i++) {
            tellOf(tell, KitEvent.CLICK, clicks.actor(i), clicks.entity(i), 1, entities);
        }
        for (int i = 0; i < cleared.eventCount(); i++) {
            tell(tell, KitEvent.GROUP_CLEARED, cleared.group(i), Entities.NONE, cleared.entity(i), 1);
        }
        for (int i = 0; i < marks.eventCount(); i++) {
            if (marks.kind(i) == AnimationEvents.Kind.STORY) {
                tell(tell, KitEvent.ANIM_EVENT, marks.name(i), marks.entity(i), marks.entity(i), 1);
            }
        }
    }

    @EachStep
    static void lives(
            EntityHitEvents hits,
            EntityDeathEvents deaths,
            PlayerDeathEvents playerDeaths,
            EntityRespawnedEvents respawns,
            Entities entities,
            StoryEventEmitter tell) {
        for (int i = 0; i < hits.eventCount(); i++) {
            tellOf(tell, KitEvent.HIT, hits.source(i), hits.entity(i), hits.amount(i), entities);
        }
        for (int i = 0; i < deaths.eventCount(); i++) {
            tellOf(tell, KitEvent.DEATH, deaths.killer(i), deaths.entity(i), 1, entities);
        }
        for (int i = 0; i < playerDeaths.eventCount(); i++) {
            tellOf(tell, KitEvent.PLAYER_DEATH, playerDeaths.entity(i), playerDeaths.entity(i), 1, entities);
        }
        for (int i = 0; i < respawns.eventCount(); i++) {
            tellOf(tell, KitEvent.RESPAWN, respawns.entity(i), respawns.entity(i), 1, entities);
        }
    }

    @EachStep
    static void talk(DialogueEndEvents ends, DialogueStartEvents starts, Entities entities, StoryEventEmitter tell) {
        for (int i = 0; i < starts.eventCount(); i++) {
            tell(tell, KitEvent.DIALOGUE_START, starts.tree(i), starts.entity(i), starts.character(i), 1);
            if (entities.isAlive(starts.character(i))) {
                tellOf(tell, KitEvent.TALK, starts.entity(i), starts.character(i), 1, entities);
            }
        }
        for (int i = 0; i < ends.eventCount(); i++) {
            tell(tell, KitEvent.DIALOGUE_END, ends.tree(i), ends.entity(i), ends.character(i), 1);
        }
    }

    @EachStep
    static void items(
            ItemAddedEvents added,
            ItemRemovedEvents removed,
            ItemUnequippedEvents doffed,
            ItemEquippedEvents donned,
            ItemUsedEvents used,
            ResourceGainedEvents gained,
            ResourceSpentEvents spent,
            StoryEventEmitter tell) {
        for (int i = 0; i < added.eventCount(); i++) {
            tell(tell, KitEvent.ITEM_ADDED, added.item(i), added.entity(i), Entities.NONE, (float) added.count(i));
        }
        for (int i = 0; i < removed.eventCount(); i++) {
            tell(tell, KitEvent.ITEM_REMOVED, removed.item(i), removed.entity(i), Entities.NONE, (float)
                    removed.count(i));
        }
        for (int i = 0; i < doffed.eventCount(); i++) {
            tell(tell, KitEvent.ITEM_UNEQUIPPED, doffed.item(i), doffed.entity(i), Entities.NONE, 1);
        }
        for (int i = 0; i < donned.eventCount(); i++) {
            tell(tell, KitEvent.ITEM_EQUIPPED, donned.item(i), donned.entity(i), Entities.NONE, 1);
        }
        for (int i = 0; i < used.eventCount(); i++) {
            tell(tell, KitEvent.ITEM_USED, used.item(i), used.entity(i), Entities.NONE, 1);
        }
        for (int i = 0; i < gained.eventCount(); i++) {
            tell(tell, KitEvent.RESOURCE_ADDED, gained.resource(i), gained.entity(i), Entities.NONE, (float)
                    gained.count(i));
        }
        for (int i = 0; i < spent.eventCount(); i++) {
            tell(tell, KitEvent.RESOURCE_REMOVED, spent.resource(i), spent.entity(i), Entities.NONE, (float)
                    spent.count(i));
        }
    }

    @EachStep
    static void actions(ActionRunEvents actions, Entities entities, StoryEventEmitter tell) {
        for (int i = 0; i < actions.eventCount(); i++) {
            long object = actions.object(i);
            switch (actions.verb(i)) {
                case SIGNAL ->
                    tell(
                            tell,
                            KitEvent.SIGNAL,
                            actions.name(i),
                            actions.actor(i),
                            object,
                            Float.isNaN(actions.number(i)) ? 1 : actions.number(i));
                case SHOW_MODEL, HIDE_MODEL, TURN_ON, TURN_OFF, REMOVE -> {
                    if (object != Entities.NONE) {
                        String id = entities.isAlive(object) ? entities.id(object) : actions.name(i);
                        tell(tell, KitEvent.MODEL_CHANGED, id, actions.actor(i), object, 1);
                    }
                }
                default -> {}
            }
        }
    }

    private static void tellOf(
            StoryEventEmitter tell, KitEvent what, long actor, long object, float amount, Entities entities) {
        tell(tell, what, Causes.idOf(object, entities), actor, object, amount);
    }

    private static void tell(
            StoryEventEmitter tell, KitEvent what, String subject, long actor, long object, float amount) {
        tell.emit(what.event(), subject, actor, object, amount);
    }
}
