package dev.colonnade.gameplay.combat.internal;

import dev.colonnade.ecs.Actions;
import dev.colonnade.ecs.Changed;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.With;
import dev.colonnade.ecs.Writes;
import dev.colonnade.gameplay.actor.HoldLookup;
import dev.colonnade.gameplay.actor.InertLookup;
import dev.colonnade.gameplay.actor.Player;
import dev.colonnade.gameplay.actor.PlayerLookup;
import dev.colonnade.gameplay.actor.internal.Holds;
import dev.colonnade.gameplay.combat.EntityTargetedEmitter;
import dev.colonnade.gameplay.combat.Fight;
import dev.colonnade.gameplay.combat.FightCommands;
import dev.colonnade.gameplay.combat.FightLookup;
import dev.colonnade.gameplay.combat.FightView;
import dev.colonnade.gameplay.combat.LoadoutLookup;
import dev.colonnade.gameplay.combat.internal.config.CombatConfig;
import dev.colonnade.gameplay.entity.AttackBehaviorOps;
import dev.colonnade.gameplay.entity.Fighter;
import dev.colonnade.gameplay.internal.space.Space;
import dev.colonnade.gameplay.internal.space.Volume;
import dev.colonnade.gameplay.player.Controls;
import dev.colonnade.gameplay.vitals.VitalsLookup;
import dev.colonnade.scene.WorldTransforms;
import dev.colonnade.spatial.Search;
import dev.colonnade.spatial.SpatialIndex;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;

/** Cycles the players' targets, and drops targets that are no longer there to fight. */
interface TargetSystems {
    /** A target that stays is written again, so only the chunks in which someone has one are visited. */
    @EachEntity
    @Changed(Fight.class)
    static void drop(
            long entity,
            FightView fight,
            VitalsLookup vitals,
            InertLookup inert,
            Entities entities,
            FightCommands fights,
            EntityTargetedEmitter targeted) {
        long target = fight.target();
        if (target == Entities.NONE) {
            return;
        }
        boolean stays = entities.isAlive(target) && isThere(target, vitals, inert) && isThere(entity, vitals, inert);
        fights.target(entity, stays ? target : Entities.NONE);
        if (!stays) {
            targeted.emit(entity, Entities.NONE);
        }
    }

    @EachStep
    static void cycle(
            @With({Player.class, Fighter.class}) Query players,
            PlayerLookup indices,
            FightLookup fights,
            LoadoutLookup loadouts,
            VitalsLookup vitals,
            InertLookup inert,
            HoldLookup holds,
            AttackBehaviorOps attacking,
            @Reads Actions actions,
            @Reads CombatConfig moves,
            @Reads WorldTransforms transforms,
            @Reads SpatialIndex index,
            @Writes Space space) {
        for (int p = 0; p < players.size(); p++) {
            long player = players.get(p);
            if (!transforms.has(player)) {
                continue;
            }
            Vector3f at = transforms.position(player, space.from);
            long current = fights.target(player);
            if (transforms.has(current)
                    && Volume.distance(at, transforms.position(current, space.to)) > moves.targetRange()) {
                attacking.setTarget(player, Entities.NONE);
            }
            int presses = actions.presses(Controls.CYCLE_TARGET, indices.index(player));
            if (presses == 0 || !isThere(player, vitals, inert) || Holds.isHeld(player, holds)) {
                continue;
            }
            List<Long> hostile = new ArrayList<>();
            try (Search near = index.search().ofClass(Fighter.class).excluding(player)) {
                near.nearest(Integer.MAX_VALUE, at.x, at.y, at.z, moves.targetRange());
                for (int i = 0; i < near.size(); i++) {
                    long other = near.entity(i);
                    if (Teams.isHostile(loadouts.team(player), other, loadouts) && isThere(other, vitals, inert)) {
                        hostile.add(other);
                    }
                }
            }
            if (!hostile.isEmpty()) {
                attacking.setTarget(player, hostile.get((hostile.indexOf(current) + presses) % hostile.size()));
            }
        }
    }

    private static boolean isThere(long entity, VitalsLookup vitals, InertLookup inert) {
        return !inert.has(entity) && !(vitals.has(entity) && vitals.healthCurrent(entity) <= 0);
    }
}
