package dev.colonnade.gameplay.interaction.internal;

import dev.colonnade.ecs.Actions;
import dev.colonnade.ecs.Changed;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.Step;
import dev.colonnade.ecs.With;
import dev.colonnade.ecs.Without;
import dev.colonnade.ecs.Writes;
import dev.colonnade.gameplay.actor.ExtentLookup;
import dev.colonnade.gameplay.actor.HoldLookup;
import dev.colonnade.gameplay.actor.Inert;
import dev.colonnade.gameplay.actor.InertLookup;
import dev.colonnade.gameplay.actor.Player;
import dev.colonnade.gameplay.actor.PlayerLookup;
import dev.colonnade.gameplay.actor.internal.Holds;
import dev.colonnade.gameplay.entity.Interactive;
import dev.colonnade.gameplay.interaction.ClickRequestEvents;
import dev.colonnade.gameplay.interaction.EntityClickEmitter;
import dev.colonnade.gameplay.interaction.EntityInteractEmitter;
import dev.colonnade.gameplay.interaction.Focus;
import dev.colonnade.gameplay.interaction.FocusEditor;
import dev.colonnade.gameplay.interaction.FocusLookup;
import dev.colonnade.gameplay.interaction.Interactable;
import dev.colonnade.gameplay.interaction.InteractableLookup;
import dev.colonnade.gameplay.interaction.PlayerInteractEmitter;
import dev.colonnade.gameplay.interaction.Usable;
import dev.colonnade.gameplay.interaction.UsableCommands;
import dev.colonnade.gameplay.interaction.UsableEditor;
import dev.colonnade.gameplay.interaction.UsableLookup;
import dev.colonnade.gameplay.interaction.UsableView;
import dev.colonnade.gameplay.interaction.internal.entity.UseSettingsLookup;
import dev.colonnade.gameplay.internal.Amounts;
import dev.colonnade.gameplay.internal.space.Heading;
import dev.colonnade.gameplay.internal.space.Space;
import dev.colonnade.gameplay.player.AimLookup;
import dev.colonnade.gameplay.player.Controls;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.RunActionsEmitter;
import dev.colonnade.gameplay.script.RunScriptEmitter;
import dev.colonnade.gameplay.vitals.VitalsLookup;
import dev.colonnade.physics.Physics;
import dev.colonnade.physics.body.CharacterBodyLookup;
import dev.colonnade.scene.WorldTransforms;
import java.util.List;
import org.joml.Vector3f;

/** Finds what each player could use, and carries out uses and clicks. */
interface UseSystems {
    /** Of the greatest angle between a player's heading and what is in front of it, 75°. */
    float IN_FRONT_COSINE = 0.26f;

    @EachEntity
    @Changed(Usable.class)
    static void coolDown(long entity, UsableView usable, UsableCommands commands, Step step) {
        if (usable.readyInSeconds() > 0) {
            commands.readyInSeconds(entity, Amounts.countDown(usable.readyInSeconds(), step.dt()));
        }
    }

    @EachStep
    static void focus(
            @With({Player.class, Focus.class}) Query players,
            @With({Interactive.class, Usable.class}) @Without(Inert.class) Query objects,
            FocusEditor focus,
            UsableLookup usable,
            UseSettingsLookup handling,
            InteractableLookup interactable,
            HoldLookup holds,
            VitalsLookup vitals,
            AimLookup aims,
            ExtentLookup extents,
            CharacterBodyLookup characters,
            @Reads WorldTransforms transforms,
            @Reads Physics physics,
            @Reads UseOverrides offers,
            @Writes Space space) {
        for (int p = 0; p < players.size(); p++) {
            long player = players.get(p);
            boolean looks = isFree(player, holds, vitals) && space.actor.set(player, transforms, extents, characters);
            long nearest = Entities.NONE;
            float least = Float.POSITIVE_INFINITY;
            for (int i = 0; looks && i < objects.size(); i++) {
                long object = objects.get(i);
                if (object == player || !space.other.set(object, transforms, extents, characters)) {
                    continue;
                }
                float distance = space.actor.reachTo(space.other);
                if (distance < least
                        && distance <= handling.range(object)
                        && usable.readyInSeconds(object) <= 0
                        && isAlive(object, vitals)
                        && offers.allows(player, object)
                        && faces(player, aims, transforms, space)
                        && space.sees(player, object, physics)) {
                    nearest = object;
                    least = distance;
                }
            }
            if (nearest != focus.object(player)) {
                focus.set(
                        player,
                        new Focus(
                                nearest,
                                nearest == Entities.NONE
                                        ? ""
                                        : offers.prompt(player, nearest, interactable.label(nearest))));
            }
        }
    }

    @EachStep
    static void use(
            @With({Player.class, Focus.class}) Query players,
            PlayerLookup indices,
            FocusLookup focus,
            InteractableLookup interactable,
            UsableEditor usable,
            UsableCommands usableCommands,
            @Reads Actions actions,
            @Reads UseOverrides offers,
            PlayerInteractEmitter interacted,
            EntityInteractEmitter used,
            RunActionsEmitter run,
            RunScriptEmitter scripts) {
        for (int p = 0; p < players.size(); p++) {
            long player = players.get(p);
            long object = focus.object(player);
            if (object == Entities.NONE
                    || !actions.wasPressed(Controls.INTERACT, indices.index(player))
                    || usable.readyInSeconds(object) > 0) {
                continue;
            }
            Interactable use = interactable.get(object);
            // This also keeps a second player from it in the same step.
            usable.readyInSeconds(object, use.once() ? Float.MAX_VALUE : use.cooldown());
            if (use.once()) {
                usableCommands.remove(object);
            }
            interacted.emit(player, indices.index(player), object);
            used.emitTo(object, object, player);
            List<GameAction> offered = offers.instead(player, object);
            if (offered != null) {
                run.emit(offered, player, object);
            } else if (!use.script().isEmpty()) {
                scripts.emit(use.script(), player, object);
            }
        }
    }

    @EachStep
    static void click(
            ClickRequestEvents clicks,
            @With(Player.class) Query players,
            PlayerLookup indices,
            UseSettingsLookup handling,
            InertLookup inert,
            HoldLookup holds,
            VitalsLookup vitals,
            ExtentLookup extents,
            CharacterBodyLookup characters,
            @Reads WorldTransforms transforms,
            @Reads Physics physics,
            @Writes Space space,
            Entities entities,
            EntityClickEmitter clicked,
            RunScriptEmitter scripts) {
        for (int i = 0; i < clicks.eventCount(); i++) {
            long object = clicks.entity(i);
            while (entities.isAlive(object) && !handling.has(object)) {
                object = entities.parentOf(object);
            }
            if (!handling.has(object) || inert.has(object) || !isAlive(object, vitals)) {
                continue;
            }
            long player = Entities.NONE;
            for (int p = 0; p < players.size(); p++) {
                player = indices.index(players.get(p)) == clicks.player(i) ? players.get(p) : player;
            }
            if (players.isEmpty()
                    || (isFree(player, holds, vitals)
                            && space.actor.set(player, transforms, extents, characters)
                            && space.other.set(object, transforms, extents, characters)
                            && space.actor.reachTo(space.other) <= handling.range(object)
                            && space.sees(player, object, physics))) {
                clicked.emitTo(object, object, player);
                if (!handling.clickAction(object).isEmpty()) {
                    scripts.emit(handling.clickAction(object), player, object);
                }
            }
        }
    }

    private static boolean isAlive(long entity, VitalsLookup vitals) {
        return !vitals.has(entity) || vitals.healthCurrent(entity) > 0;
    }

    private static boolean isFree(long player, HoldLookup holds, VitalsLookup vitals) {
        return isAlive(player, vitals) && !Holds.isHeld(player, holds);
    }

    /** Either the body or the camera may be turned to it. */
    private static boolean faces(long player, AimLookup aims, WorldTransforms transforms, Space space) {
        Heading.facing(player, transforms, space.matrix, space.direction);
        return isInFront(space) || (Heading.aim(player, aims, space.direction) && isInFront(space));
    }

    private static boolean isInFront(Space space) {
        Vector3f from = space.actor.center;
        return Heading.isWithin(space.direction, IN_FRONT_COSINE, from, space.other.nearest(from, space.to));
    }
}
