package dev.colonnade.gameplay.dialogue.internal;

import dev.colonnade.ecs.Changed;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.With;
import dev.colonnade.gameplay.actor.Hold;
import dev.colonnade.gameplay.actor.HoldEditor;
import dev.colonnade.gameplay.character.GazeEditor;
import dev.colonnade.gameplay.dialogue.Conversation;
import dev.colonnade.gameplay.dialogue.ConversationLookup;
import dev.colonnade.gameplay.dialogue.Talk;
import dev.colonnade.gameplay.interaction.Focus;
import dev.colonnade.gameplay.interaction.FocusEditor;
import dev.colonnade.gameplay.interaction.InteractableLookup;

/** Holds the players who are in a conversation, turns heads, and keeps the prompt true. */
interface AttentionSystems {
    @EachStep
    static void attend(
            @With({Conversation.class, Hold.class}) Query players,
            ConversationLookup talks,
            HoldEditor holds,
            GazeEditor gazes,
            Entities entities) {
        for (int i = 0; i < players.size(); i++) {
            long player = players.get(i);
            boolean talking = talks.phase(player) != Conversation.Phase.NONE;
            if (talking != ((holds.reasons(player) & Hold.DIALOGUE) != 0)) {
                holds.reasons(player, holds.reasons(player) ^ Hold.DIALOGUE);
            }
            if (talking) {
                long character = talks.isFaceToFace(player) ? talks.character(player) : Entities.NONE;
                long speaker = talks.speaker(player);
                boolean isThird = entities.isAlive(speaker) && speaker != player && speaker != character;
                Conversations.look(player, isThird ? speaker : character, gazes);
                Conversations.look(character, isThird ? speaker : player, gazes);
            }
        }
    }

    /** An object may get or lose its tree while a player stands before it. */
    @EachStep
    static void relabel(
            @With(Talk.class) @Changed(Talk.class) Query changed,
            @With(Focus.class) Query players,
            FocusEditor focus,
            InteractableLookup interactable) {
        for (int i = 0; i < players.size() && !changed.isEmpty(); i++) {
            long object = focus.object(players.get(i));
            if (interactable.has(object)) {
                focus.label(players.get(i), interactable.label(object));
            }
        }
    }
}
