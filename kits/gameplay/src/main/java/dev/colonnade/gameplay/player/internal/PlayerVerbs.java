package dev.colonnade.gameplay.player.internal;

import dev.colonnade.animation.AnimatorOps;
import dev.colonnade.animation.Cue;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Reads;
import dev.colonnade.gameplay.actor.PlayerLookup;
import dev.colonnade.gameplay.player.AimEditor;
import dev.colonnade.gameplay.player.CameraMode;
import dev.colonnade.gameplay.player.CharacterSelectedEmitter;
import dev.colonnade.gameplay.player.PlayerAnimationEditor;
import dev.colonnade.gameplay.player.PlayerProfileRef;
import dev.colonnade.gameplay.player.internal.config.PlayerConfig;
import dev.colonnade.gameplay.player.internal.entity.AimLimits;
import dev.colonnade.gameplay.player.internal.entity.PlayerBehaviorOps;
import dev.colonnade.gameplay.script.ActionRunEvents;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.vitals.VitalsLookup;
import dev.colonnade.yaml.Spelling;

/** Carries out {@link Verb#SELECT_CHARACTER}, {@link Verb#EMOTE} and {@link Verb#SWITCH_CAMERA}. */
interface PlayerVerbs {
    @EachStep
    static void select(
            ActionRunEvents actions,
            PlayerLookup players,
            PlayerBehaviorOps controlled,
            PlayerProfileRef profile,
            CharacterSelectedEmitter selected) {
        for (int i = 0; i < actions.eventCount(); i++) {
            if (actions.verb(i) != Verb.SELECT_CHARACTER) {
                continue;
            }
            long player = controlled.has(actions.object(i)) ? actions.object(i) : Entities.NONE;
            if (player != Entities.NONE) {
                controlled.become(player, actions.name(i));
            }
            if (player == Entities.NONE || players.index(player) == 0) {
                profile.character(actions.name(i));
            }
            selected.emit(actions.name(i), player);
        }
    }

    @EachStep
    static void emote(
            ActionRunEvents actions,
            AnimatorOps animator,
            PlayerAnimationEditor animations,
            VitalsLookup vitals,
            @Reads PlayerMeshes wardrobe) {
        for (int i = 0; i < actions.eventCount(); i++) {
            long object = actions.object(i);
            Cue cue = actions.verb(i) == Verb.EMOTE ? wardrobe.emote(actions.name(i)) : null;
            if (cue != null && animator.has(object) && (!vitals.has(object) || vitals.healthCurrent(object) > 0)) {
                animator.animate(object, cue);
                if (animations.has(object)) {
                    animations.emote(object, cue.key());
                }
            }
        }
    }

    @EachStep
    static void switchCamera(ActionRunEvents actions, AimEditor aims, @Reads PlayerConfig config) {
        for (int i = 0; i < actions.eventCount(); i++) {
            long player = actions.object(i);
            if (actions.verb(i) == Verb.SWITCH_CAMERA && aims.has(player)) {
                String name = actions.value(i);
                CameraMode former = aims.mode(player);
                CameraMode next = name.isEmpty()
                        ? AimLimits.after(config.camera(), former)
                        : config.camera().modes().stream()
                                .filter(mode -> Spelling.of(mode).equals(name))
                                .findFirst()
                                .orElse(former);
                aims.pitch(player, AimLimits.pitchIn(next, former, aims.pitch(player)));
                aims.mode(player, next);
            }
        }
    }
}
