package dev.colonnade.gameplay.entity;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnCreate;
import dev.colonnade.ecs.behavior.Op;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.gameplay.actor.HoldView;
import dev.colonnade.gameplay.actor.InertView;
import dev.colonnade.gameplay.actor.PlayerView;
import dev.colonnade.gameplay.combat.EntityAttackEmitter;
import dev.colonnade.gameplay.combat.EntityTargetedEmitter;
import dev.colonnade.gameplay.combat.FightRef;
import dev.colonnade.gameplay.combat.FightView;
import dev.colonnade.gameplay.combat.LoadoutView;
import dev.colonnade.gameplay.combat.PlayerAttackEmitter;
import dev.colonnade.gameplay.combat.internal.config.CombatConfig;
import dev.colonnade.gameplay.combat.internal.config.Move;
import dev.colonnade.gameplay.combat.internal.entity.Readiness;
import dev.colonnade.gameplay.vitals.VitalsRef;
import dev.colonnade.gameplay.vitals.VitalsView;
import dev.colonnade.level.config.Located;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The behavior of a {@link Fighter}. Its operations throw {@link IllegalArgumentException} for an unknown move. */
@Behavior
public final class AttackBehavior {
    @OnCreate
    void arm(FightRef fight, LoadoutView loadout, @Nullable PlayerView player, @Reads CombatConfig moves) {
        List<String> choices = choices(moves, loadout.moves(), player != null);
        choices.forEach(moves::get);
        if (!fight.move().isEmpty() || !choices.isEmpty()) {
            choose(fight, moves.get(fight.move().isEmpty() ? choices.getFirst() : fight.move()));
        }
    }

    /**
     * Starts an attack on its target, or else straight ahead.
     *
     * @param id of any of the game's moves, or empty for the chosen one
     * @return false if it cannot attack now, lacks the stamina or has no move
     */
    @Op
    boolean attack(
            FightRef fight,
            VitalsRef vitals,
            @Nullable HoldView hold,
            @Nullable InertView inert,
            @Nullable PlayerView player,
            Self self,
            @Reads CombatConfig moves,
            EntityAttackEmitter attacked,
            PlayerAttackEmitter playerAttacked,
            String id) {
        if (!canAttack(fight, vitals, hold, inert)) {
            return false;
        }
        String chosen = id.isEmpty() ? fight.move() : id;
        Move move = chosen.isEmpty() ? null : moves.get(chosen);
        if (move == null || vitals.staminaCurrent() < move.stamina()) {
            return false;
        }
        vitals.staminaCurrent(vitals.staminaCurrent() - move.stamina());
        fight.lastMove(chosen);
        fight.windingUp(true);
        fight.strikesInSeconds(move.windUp());
        fight.readyInSeconds(move.cooldown());
        attacked.emitTo(self.entity(), self.entity(), chosen, fight.target());
        if (player != null) {
            playerAttacked.emit(self.entity(), player.index(), chosen, fight.target());
        }
        return true;
    }

    /** Whether it is alive, neither held nor inert, and past its last attack's wind-up and cooldown. */
    @Op
    boolean canAttack(FightView fight, VitalsView vitals, @Nullable HoldView hold, @Nullable InertView inert) {
        return !fight.windingUp() && fight.readyInSeconds() <= 0 && Readiness.isFree(vitals, hold, inert);
    }

    /** Sets the move of its next attacks to any of the game's. */
    @Op
    void chooseMove(FightRef fight, @Reads CombatConfig moves, String id) {
        choose(fight, moves.get(id));
    }

    /** Chooses the one after the chosen one among its own, or after the last the first. */
    @Op
    void chooseNextMove(FightRef fight, LoadoutView loadout, @Nullable PlayerView player, @Reads CombatConfig moves) {
        List<String> choices = choices(moves, loadout.moves(), player != null);
        if (!choices.isEmpty()) {
            choose(fight, moves.get(choices.get((choices.indexOf(fight.move()) + 1) % choices.size())));
        }
    }

    /** Sets what its attacks aim at, which may be {@link Entities#NONE}. */
    @Op
    void setTarget(FightRef fight, Self self, EntityTargetedEmitter targeted, long target) {
        if (fight.target() != target) {
            fight.target(target);
            targeted.emit(self.entity(), target);
        }
    }

    private static void choose(FightRef fight, Move move) {
        fight.move(move.id().value());
        fight.moveLabel(move.label());
    }

    /** What a fighter chooses among, given the moves of its loadout. */
    private static List<String> choices(CombatConfig config, List<String> own, boolean isPlayer) {
        if (!own.isEmpty() || !isPlayer) {
            return own;
        }
        return config.playerMoves().isEmpty()
                ? config.moves().stream().map(move -> move.id().value()).toList()
                : config.playerMoves().stream().map(Located::value).toList();
    }
}
