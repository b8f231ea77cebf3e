package dev.colonnade.gameplay.combat.internal;

import dev.colonnade.animation.AnimatorOps;
import dev.colonnade.animation.Cue;
import dev.colonnade.audio.SoundConfig;
import dev.colonnade.audio.SoundCues;
import dev.colonnade.ecs.Actions;
import dev.colonnade.ecs.Changed;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.Step;
import dev.colonnade.ecs.With;
import dev.colonnade.ecs.Writes;
import dev.colonnade.gameplay.actor.HoldLookup;
import dev.colonnade.gameplay.actor.HoldView;
import dev.colonnade.gameplay.actor.InertView;
import dev.colonnade.gameplay.actor.Player;
import dev.colonnade.gameplay.actor.PlayerLookup;
import dev.colonnade.gameplay.actor.internal.Holds;
import dev.colonnade.gameplay.combat.AttackRequestEvents;
import dev.colonnade.gameplay.combat.EntityAttackEvents;
import dev.colonnade.gameplay.combat.EntityStrikeEmitter;
import dev.colonnade.gameplay.combat.Fight;
import dev.colonnade.gameplay.combat.FightCommands;
import dev.colonnade.gameplay.combat.FightView;
import dev.colonnade.gameplay.combat.internal.config.CombatConfig;
import dev.colonnade.gameplay.combat.internal.config.Move;
import dev.colonnade.gameplay.combat.internal.entity.Readiness;
import dev.colonnade.gameplay.entity.AttackBehaviorOps;
import dev.colonnade.gameplay.entity.Fighter;
import dev.colonnade.gameplay.internal.Amounts;
import dev.colonnade.gameplay.internal.space.Heading;
import dev.colonnade.gameplay.internal.space.Space;
import dev.colonnade.gameplay.player.AimLookup;
import dev.colonnade.gameplay.player.Controls;
import dev.colonnade.gameplay.script.ActionRunEvents;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.sound.internal.config.AudioConfig;
import dev.colonnade.gameplay.vitals.VitalsLookup;
import dev.colonnade.gameplay.vitals.VitalsView;
import dev.colonnade.scene.RotationEditor;
import dev.colonnade.scene.WorldTransforms;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Starts attacks, shows them, and times their wind-ups and cooldowns. */
interface AttackSystems {
    float FADE_SECONDS = 0.08f;

    @EachStep
    static void obey(ActionRunEvents actions, AttackRequestEvents requests, AttackBehaviorOps attacking) {
        for (int i = 0; i < actions.eventCount(); i++) {
            if (actions.verb(i) == Verb.CHOOSE_MOVE && attacking.has(actions.object(i))) {
                attacking.chooseMove(actions.object(i), actions.name(i));
            }
        }
        for (int i = 0; i < requests.eventCount(); i++) {
            long fighter = requests.entity(i);
            if (attacking.has(fighter) && attacking.canAttack(fighter)) {
                if (requests.target(i) != Entities.NONE) {
                    attacking.setTarget(fighter, requests.target(i));
                }
                attacking.attack(fighter, requests.move(i));
            }
        }
    }

    @EachStep
    static void control(
            @With({Player.class, Fighter.class}) Query players,
            PlayerLookup indices,
            HoldLookup holds,
            VitalsLookup vitals,
            AttackBehaviorOps attacking,
            @Reads Actions actions) {
        for (int p = 0; p < players.size(); p++) {
            long player = players.get(p);
            int index = indices.index(player);
            if (vitals.healthCurrent(player) <= 0 || Holds.isHeld(player, holds)) {
                continue;
            }
            for (int press = actions.presses(Controls.NEXT_MOVE, index); press > 0; press--) {
                attacking.chooseNextMove(player);
            }
            if (actions.wasPressed(Controls.ATTACK, index) || actions.isHeld(Controls.ATTACK, index)) {
                attacking.attack(player, "");
            }
        }
    }

    @EachStep
    static void show(
            EntityAttackEvents attacks,
            RotationEditor rotations,
            AimLookup aims,
            AnimatorOps animator,
            @Reads CombatConfig moves,
            @Reads WorldTransforms transforms,
            @Writes Space space,
            Entities entities) {
        for (int i = 0; i < attacks.eventCount(); i++) {
            long fighter = attacks.entity(i);
            Move move = moves.find(attacks.move(i));
            if (move == null || !transforms.has(fighter)) {
                continue;
            }
            Vector3f at = transforms.position(fighter, space.from);
            Vector3f way = space.direction;
            boolean targeted = transforms.has(attacks.target(i));
            if (targeted) {
                transforms.position(attacks.target(i), way).sub(at);
            }
            if ((targeted || Heading.aim(fighter, aims, way)) && entities.parentOf(fighter) == Entities.NONE) {
                Heading.turn(fighter, rotations, way.x, 0, way.z);
            }
            if (!move.animation().isEmpty() && animator.has(fighter)) {
                animator.animate(
                        fighter, Cue.of(move.animation()).once().restart().withFadeSeconds(FADE_SECONDS));
            }
        }
    }

    @EachStep
    static void sound(
            EntityAttackEvents attacks,
            @Reads CombatConfig moves,
            @Reads AudioConfig audio,
            @Writes SoundCues sounds,
            @Reads WorldTransforms transforms,
            @Writes Space space) {
        for (int i = 0; i < attacks.eventCount(); i++) {
            Move move = moves.find(attacks.move(i));
            SoundConfig sound = move == null || move.sound() == null
                    ? null
                    : audio.find(move.sound().value());
            if (sound != null && transforms.has(attacks.entity(i))) {
                Vector3f at = transforms.position(attacks.entity(i), space.from);
                sounds.playAt(sound, at.x, at.y, at.z);
            }
        }
    }

    @EachEntity
    @Changed(Fight.class)
    static void time(
            long entity,
            FightView fight,
            VitalsView vitals,
            @Nullable HoldView hold,
            @Nullable InertView inert,
            FightCommands fights,
            EntityStrikeEmitter strike,
            Step step) {
        if (fight.readyInSeconds() > 0) {
            fights.readyInSeconds(entity, Amounts.countDown(fight.readyInSeconds(), step.dt()));
        }
        if (!fight.windingUp()) {
            return;
        } else if (!Readiness.isFree(vitals, hold, inert)) {
            fights.windingUp(entity, false);
        } else if (fight.strikesInSeconds() > 0) {
            fights.strikesInSeconds(entity, Amounts.countDown(fight.strikesInSeconds(), step.dt()));
        } else {
            fights.windingUp(entity, false);
            strike.emitTo(entity, entity);
        }
    }
}
