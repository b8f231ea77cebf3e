package dev.colonnade.gameplay.vitals.internal;

import dev.colonnade.ecs.Changed;
import dev.colonnade.ecs.Commands;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.Step;
import dev.colonnade.ecs.With;
import dev.colonnade.gameplay.actor.Player;
import dev.colonnade.gameplay.actor.PlayerLookup;
import dev.colonnade.gameplay.actor.StatMultipliersLookup;
import dev.colonnade.gameplay.internal.Amounts;
import dev.colonnade.gameplay.script.ActionRunEvents;
import dev.colonnade.gameplay.script.RunScriptEmitter;
import dev.colonnade.gameplay.vitals.AfterDeath;
import dev.colonnade.gameplay.vitals.DamageEmitter;
import dev.colonnade.gameplay.vitals.DamageEvents;
import dev.colonnade.gameplay.vitals.EntityDeathEmitter;
import dev.colonnade.gameplay.vitals.EntityHitEmitter;
import dev.colonnade.gameplay.vitals.EntityRespawnedEmitter;
import dev.colonnade.gameplay.vitals.EntityRespawnedEvents;
import dev.colonnade.gameplay.vitals.HealEmitter;
import dev.colonnade.gameplay.vitals.HealEvents;
import dev.colonnade.gameplay.vitals.HitMode;
import dev.colonnade.gameplay.vitals.HomeLookup;
import dev.colonnade.gameplay.vitals.Life;
import dev.colonnade.gameplay.vitals.LifeCommands;
import dev.colonnade.gameplay.vitals.LifeEditor;
import dev.colonnade.gameplay.vitals.LifeView;
import dev.colonnade.gameplay.vitals.MortalityLookup;
import dev.colonnade.gameplay.vitals.PlayerDeathEmitter;
import dev.colonnade.gameplay.vitals.PlayerRespawnedEmitter;
import dev.colonnade.gameplay.vitals.RespawnRequestEmitter;
import dev.colonnade.gameplay.vitals.RespawnRequestEvents;
import dev.colonnade.gameplay.vitals.Vitals;
import dev.colonnade.gameplay.vitals.VitalsCommands;
import dev.colonnade.gameplay.vitals.VitalsEditor;
import dev.colonnade.gameplay.vitals.VitalsView;
import dev.colonnade.gameplay.vitals.internal.entity.VitalsBehaviorOps;
import dev.colonnade.physics.body.Movement;
import dev.colonnade.physics.body.MovementEditor;
import dev.colonnade.scene.PositionEditor;
import dev.colonnade.scene.RotationEditor;
import dev.colonnade.scene.TeleportEditor;
import dev.colonnade.scene.Vector3;
import dev.colonnade.scene.WorldOriginView;

/** Deals damage, notices deaths and brings entities back. */
interface VitalsSystems {
    @EachStep
    static void obey(ActionRunEvents actions, DamageEmitter damage, HealEmitter heal, RespawnRequestEmitter respawn) {
        for (int i = 0; i < actions.eventCount(); i++) {
            long object = actions.object(i);
            if (object != Entities.NONE) {
                switch (actions.verb(i)) {
                    case DAMAGE -> damage.emit(object, actions.number(i), HitMode.DIRECT, Entities.NONE);
                    case HEAL -> heal.emit(object, actions.number(i));
                    case RESPAWN -> respawn.emit(object);
                    default -> {}
                }
            }
        }
    }

    @EachStep
    static void heal(HealEvents heals, VitalsEditor vitals) {
        for (int i = 0; i < heals.eventCount(); i++) {
            long entity = heals.entity(i);
            float amount = Amounts.notNegative("The amount of a Heal", heals.amount(i));
            if (vitals.has(entity) && vitals.healthCurrent(entity) > 0) {
                vitals.healthCurrent(entity, Math.min(vitals.healthMax(entity), vitals.healthCurrent(entity) + amount));
            }
        }
    }

    @EachStep
    static void hurt(
            DamageEvents blows,
            VitalsBehaviorOps living,
            VitalsEditor vitals,
            LifeEditor lives,
            MortalityLookup mortality,
            StatMultipliersLookup prowess,
            EntityHitEmitter hit) {
        for (int i = 0; i < blows.eventCount(); i++) {
            long entity = blows.entity(i);
            float amount = Amounts.notNegative("The amount of a Damage", blows.amount(i));
            HitMode mode = blows.mode(i);
            if ((mode == HitMode.MELEE || mode == HitMode.RANGED) && prowess.has(blows.source(i))) {
                amount *= prowess.damageDealt(blows.source(i));
            }
            if (mode != HitMode.DIRECT && prowess.has(entity)) {
                amount *= prowess.damageTaken(entity);
            }
            if (amount > 0 && living.has(entity) && living.canBeHurt(entity, mode)) {
                float lost = Math.min(amount, vitals.healthCurrent(entity));
                float left = vitals.healthCurrent(entity) - lost;
                vitals.healthCurrent(entity, left);
                lives.lastAttacker(entity, blows.source(i));
                if (mode != HitMode.DIRECT) {
                    lives.invulnerableSeconds(entity, mortality.invulnerability(entity));
                }
                hit.emitTo(entity, entity, lost, mode, blows.source(i), left);
            }
        }
    }

    /** It writes through commands, which count as changes, so a chunk is visited until all in it have come to rest. */
    @EachEntity
    @Changed({Vitals.class, Life.class})
    static void recover(
            long entity, VitalsView vitals, LifeView life, VitalsCommands gauges, LifeCommands lives, Step step) {
        if (life.invulnerableSeconds() > 0) {
            lives.invulnerableSeconds(entity, Amounts.countDown(life.invulnerableSeconds(), step.dt()));
        }
        if (vitals.healthCurrent() <= 0) {
            return;
        }
        float health = Math.min(vitals.healthMax(), vitals.healthCurrent() + vitals.healthRegen() * step.dt());
        if (health != vitals.healthCurrent()) {
            gauges.healthCurrent(entity, Math.max(0, health));
        }
        float stamina =
                Math.max(0, Math.min(vitals.staminaMax(), vitals.staminaCurrent() + vitals.staminaRegen() * step.dt()));
        if (stamina != vitals.staminaCurrent()) {
            gauges.staminaCurrent(entity, stamina);
        }
    }

    @EachEntity
    @Changed({Vitals.class, Life.class})
    static void meetFate(
            long entity,
            VitalsView vitals,
            LifeView life,
            MortalityLookup mortality,
            LifeCommands lives,
            Commands commands,
            RespawnRequestEmitter respawn,
            Step step) {
        if (!life.dead()) {
            return;
        }
        float left = Amounts.countDown(life.fateInSeconds(), step.dt());
        if (left != life.fateInSeconds()) {
            lives.fateInSeconds(entity, left);
        }
        if (vitals.healthCurrent() > 0 || (left == 0 && mortality.afterDeath(entity) == AfterDeath.RESPAWN)) {
            respawn.emit(entity);
        } else if (left == 0 && mortality.afterDeath(entity) == AfterDeath.DESPAWN) {
            commands.despawn(entity);
        }
    }

    @EachEntity
    @Changed({Vitals.class, Life.class})
    static void die(
            long entity,
            VitalsView vitals,
            LifeView life,
            MortalityLookup mortality,
            PlayerLookup players,
            LifeCommands lives,
            EntityDeathEmitter death,
            PlayerDeathEmitter playerDeath,
            RunScriptEmitter scripts) {
        if (life.dead() || vitals.healthCurrent() > 0) {
            return;
        }
        long killer = life.lastAttacker();
        lives.dead(entity, true);
        lives.fateInSeconds(entity, mortality.deathDelay(entity));
        death.emitTo(entity, entity, killer);
        if (players.has(entity)) {
            playerDeath.emit(entity, players.index(entity), killer);
        }
        String script = mortality.onDeath(entity);
        if (!script.isEmpty()) {
            scripts.emit(script, players.has(entity) ? entity : killer, entity);
        }
    }

    @EachStep
    static void revive(
            RespawnRequestEvents requests,
            @With(Player.class) Query everyPlayer,
            PlayerLookup players,
            VitalsEditor vitals,
            LifeEditor lives,
            EntityRespawnedEmitter respawned,
            PlayerRespawnedEmitter playerRespawned) {
        for (int i = 0; i < requests.eventCount(); i++) {
            boolean all = requests.entity(i) == Entities.NONE;
            for (int k = 0; k < (all ? everyPlayer.size() : 1); k++) {
                long entity = all ? everyPlayer.get(k) : requests.entity(i);
                if (!lives.has(entity) || !lives.dead(entity)) {
                    continue;
                }
                // A game that has written the health of a dead entity has chosen what it comes back with.
                if (vitals.healthCurrent(entity) <= 0) {
                    vitals.healthCurrent(entity, vitals.healthMax(entity));
                    vitals.staminaCurrent(entity, vitals.staminaMax(entity));
                }
                lives.set(entity, new Life(false, 0, 0, Entities.NONE));
                respawned.emitTo(entity, entity);
                if (players.has(entity)) {
                    playerRespawned.emit(entity, players.index(entity));
                }
            }
        }
    }

    @EachStep
    static void goHome(
            EntityRespawnedEvents respawned,
            PlayerLookup players,
            HomeLookup homes,
            PositionEditor positions,
            RotationEditor rotations,
            TeleportEditor teleports,
            MovementEditor movements,
            WorldOriginView origin,
            Entities entities) {
        for (int i = 0; i < respawned.eventCount(); i++) {
            long entity = respawned.entity(i);
            if (players.has(entity) || !homes.has(entity)) {
                continue;
            }
            boolean root = entities.parentOf(entity) == Entities.NONE;
            positions.x(entity, (float) (homes.x(entity) - (root ? origin.x() : 0)));
            positions.y(entity, (float) (homes.y(entity) - (root ? origin.y() : 0)));
            positions.z(entity, (float) (homes.z(entity) - (root ? origin.z() : 0)));
            rotations.set(entity, homes.rotation(entity));
            teleports.pending(entity, true);
            if (movements.has(entity)) {
                movements.set(entity, new Movement(Vector3.ZERO, Vector3.ZERO));
            }
        }
    }
}
