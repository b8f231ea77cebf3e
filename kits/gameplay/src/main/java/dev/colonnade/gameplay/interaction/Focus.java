package dev.colonnade.gameplay.interaction;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.EntityRef;
import dev.colonnade.gameplay.actor.Player;
import dev.colonnade.gameplay.player.Controls;

/**
 * What a {@link Player} with this component would use if it pressed {@link Controls#INTERACT} now. Writing it has no effect.
 *
 * @param object {@link Entities#NONE} if there is none, or the player is dead or held
 * @param label that object's, or empty
 */
@Component
public record Focus(@EntityRef long object, String label) {}
