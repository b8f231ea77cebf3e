package dev.colonnade.gameplay;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.gameplay.character.CharacterEntity;
import dev.colonnade.gameplay.combat.Fighter;
import dev.colonnade.gameplay.combat.Loadout;
import dev.colonnade.gameplay.dialogue.Conversing;
import dev.colonnade.gameplay.interaction.Focus;
import dev.colonnade.gameplay.item.Looter;
import dev.colonnade.gameplay.player.Playable;
import dev.colonnade.gameplay.quest.Adventurer;
import dev.colonnade.gameplay.stats.StatHolder;
import dev.colonnade.gameplay.stats.Stats;

/**
 * The entity that a player controls. A level spawns it as it is, with a model that the game's data names, or a game extends it with
 * a mesh and behaviors of its own.
 */
@EntityClass(components = Focus.class, tags = "player")
public interface PlayerCharacter
        extends Playable, Adventurer, Fighter, StatHolder, CharacterEntity, Conversing, Looter {
    Loadout LOADOUT = Loadout.of(Loadout.PLAYERS);
    Stats STATS = Stats.of("player");
}
