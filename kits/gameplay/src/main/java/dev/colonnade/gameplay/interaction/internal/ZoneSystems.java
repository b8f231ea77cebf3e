package dev.colonnade.gameplay.interaction.internal;

import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.With;
import dev.colonnade.ecs.Writes;
import dev.colonnade.gameplay.actor.ExtentLookup;
import dev.colonnade.gameplay.actor.InertLookup;
import dev.colonnade.gameplay.actor.Player;
import dev.colonnade.gameplay.actor.PlayerLookup;
import dev.colonnade.gameplay.entity.Zone;
import dev.colonnade.gameplay.interaction.GoalReachedEmitter;
import dev.colonnade.gameplay.interaction.Occupants;
import dev.colonnade.gameplay.interaction.OccupantsEditor;
import dev.colonnade.gameplay.interaction.ZoneEnteredEmitter;
import dev.colonnade.gameplay.interaction.ZoneEnteredEvents;
import dev.colonnade.gameplay.interaction.ZoneLeftEmitter;
import dev.colonnade.gameplay.interaction.ZoneLeftEvents;
import dev.colonnade.gameplay.interaction.ZoneTrigger;
import dev.colonnade.gameplay.interaction.ZoneTriggerLookup;
import dev.colonnade.gameplay.interaction.internal.entity.GoalFlagEditor;
import dev.colonnade.gameplay.internal.space.Space;
import dev.colonnade.gameplay.internal.space.Volume;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.RunActionsEmitter;
import dev.colonnade.gameplay.script.RunScriptEmitter;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.vitals.VitalsLookup;
import dev.colonnade.physics.body.BodyLookup;
import dev.colonnade.physics.body.CharacterBodyLookup;
import dev.colonnade.physics.body.Motion;
import dev.colonnade.scene.WorldTransforms;
import dev.colonnade.spatial.Search;
import dev.colonnade.spatial.SpatialIndex;
import dev.colonnade.steering.AgentLookup;
import dev.colonnade.trigger.TriggerContactsView;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import org.joml.Vector3f;

/** Finds who has come into zones and who has left them, and runs their scripts. */
interface ZoneSystems {
    /** What stands on a solid zone, or leans on it, is in it. */
    float TOUCH = 0.05f;

    @EachStep
    static void watch(
            @With({Zone.class, Occupants.class}) Query zones,
            @With(Player.class) Query everyPlayer,
            ZoneTriggerLookup settings,
            OccupantsEditor occupants,
            TriggerContactsView contacts,
            PlayerLookup players,
            InertLookup inert,
            VitalsLookup vitals,
            AgentLookup agents,
            BodyLookup bodies,
            ExtentLookup extents,
            CharacterBodyLookup characters,
            @Reads WorldTransforms transforms,
            @Reads SpatialIndex index,
            @Writes Space space,
            @Writes Visitors visitors,
            Entities entities,
            ZoneEnteredEmitter entered,
            ZoneLeftEmitter left) {
        Volume volume = space.other;
        for (int z = 0; z < zones.size(); z++) {
            long zone = zones.get(z);
            boolean anyone = settings.who(zone) == ZoneTrigger.Who.ANYONE;
            long triggerKey = occupants.triggerKey(zone);
            float radius = settings.radius(zone);
            visitors.clear();
            if (!inert.has(zone) && volume.set(zone, transforms, extents, characters)) {
                if (radius > 0) {
                    volume.set(zone, transforms, 0, 0, 0);
                } else if (settings.sizeX(zone) > 0) {
                    volume.set(zone, transforms, settings.sizeX(zone), settings.sizeY(zone), settings.sizeZ(zone));
                }
                if (triggerKey != 0) {
                    visitors.addFrom(contacts, triggerKey);
                } else if (anyone) {
                    addNear(volume, radius + Space.LARGEST, index, visitors);
                } else {
                    for (int p = 0; p < everyPlayer.size(); p++) {
                        visitors.add(everyPlayer.get(p));
                    }
                }
            }
            for (int i = visitors.size() - 1; i >= 0; i--) {
                long entity = visitors.get(i);
                boolean counts = (players.has(entity) || (anyone && moves(entity, characters, agents, bodies)))
                        && entity != zone
                        && !inert.has(entity)
                        && !(vitals.has(entity) && vitals.healthCurrent(entity) <= 0)
                        && space.actor.set(entity, transforms, extents, characters);
                if (!counts || (triggerKey == 0 && !(volume.gapTo(space.actor) <= (radius > 0 ? radius : TOUCH)))) {
                    visitors.remove(i);
                }
            }
            long digest = visitors.digest(entities);
            if (digest != occupants.digest(zone)) {
                List<Occupants.Occupant> now = visitors.inSpawnOrder(entities);
                List<Occupants.Occupant> before = occupants.inside(zone);
                missing(before, now).forEach(entity -> left.emit(zone, entity));
                missing(now, before).forEach(entity -> entered.emit(zone, entity));
                occupants.set(zone, new Occupants(now, digest, triggerKey));
            }
        }
    }

    @EachStep
    static void react(
            ZoneLeftEvents left,
            ZoneEnteredEvents entered,
            ZoneTriggerLookup settings,
            GoalFlagEditor goals,
            PlayerLookup players,
            RunScriptEmitter scripts,
            RunActionsEmitter actions,
            GoalReachedEmitter reached) {
        for (int i = 0; i < left.eventCount(); i++) {
            long zone = left.zone(i);
            if (settings.has(zone) && !settings.onLeave(zone).isEmpty()) {
                scripts.emit(settings.onLeave(zone), left.entity(i), zone);
            }
        }
        for (int i = 0; i < entered.eventCount(); i++) {
            long zone = entered.zone(i);
            long entity = entered.entity(i);
            if (settings.has(zone) && !settings.onEnter(zone).isEmpty()) {
                scripts.emit(settings.onEnter(zone), entity, zone);
            }
            if (goals.has(zone) && goals.goalZone(zone) && players.has(entity)) {
                goals.goalZone(zone, false);
                reached.emit(zone, entity);
                actions.emit(List.of(GameAction.of(Verb.NEXT)), entity, zone);
            }
        }
    }

    private static boolean moves(long entity, CharacterBodyLookup characters, AgentLookup agents, BodyLookup bodies) {
        return characters.has(entity)
                || agents.has(entity)
                || (bodies.has(entity) && bodies.motion(entity) == Motion.DYNAMIC);
    }

    private static void addNear(Volume volume, float margin, SpatialIndex index, Visitors visitors) {
        Vector3f at = volume.center;
        float x = volume.reach(0) + margin;
        float y = volume.reach(1) + margin;
        float z = volume.reach(2) + margin;
        try (Search near = index.search().inBox(at.x - x, at.y - y, at.z - z, at.x + x, at.y + y, at.z + z)) {
            for (int i = 0; i < near.size(); i++) {
                visitors.add(near.entity(i));
            }
        }
    }

    private static LongStream missing(List<Occupants.Occupant> these, List<Occupants.Occupant> among) {
        Set<Occupants.Occupant> others = new HashSet<>(among);
        return these.stream().filter(one -> !others.contains(one)).mapToLong(Occupants.Occupant::entity);
    }
}
