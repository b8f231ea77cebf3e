package dev.colonnade.gameplay.entity;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.gameplay.combat.Loadout;
import dev.colonnade.gameplay.dialogue.Conversation;
import dev.colonnade.gameplay.interaction.Focus;
import dev.colonnade.gameplay.quest.internal.entity.PlayerQuests;
import dev.colonnade.gameplay.stats.Stats;
import dev.colonnade.gameplay.story.internal.entity.PlayerStory;

/**
 * The entity that a player controls. A level spawns it as it is, with a model that the game's data names, or a game extends it with
 * a mesh and behaviors of its own.
 */
@EntityClass(
        components = {Focus.class, Conversation.class, PlayerStory.class, PlayerQuests.class},
        tags = "player")
public interface PlayerCharacter extends Playable, Fighter, StatHolder, CharacterEntity, Looter {
    Loadout LOADOUT = Loadout.of(Loadout.PLAYERS);
    Stats STATS = Stats.of("player");
}
