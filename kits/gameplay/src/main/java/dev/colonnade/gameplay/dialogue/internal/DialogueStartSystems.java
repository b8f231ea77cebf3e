package dev.colonnade.gameplay.dialogue.internal;

import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.With;
import dev.colonnade.gameplay.actor.InertLookup;
import dev.colonnade.gameplay.actor.Player;
import dev.colonnade.gameplay.character.GazeEditor;
import dev.colonnade.gameplay.dialogue.Conversation;
import dev.colonnade.gameplay.dialogue.ConversationEditor;
import dev.colonnade.gameplay.dialogue.DialogueEndEmitter;
import dev.colonnade.gameplay.dialogue.DialogueEvents;
import dev.colonnade.gameplay.dialogue.DialogueStartEmitter;
import dev.colonnade.gameplay.dialogue.TalkLookup;
import dev.colonnade.gameplay.dialogue.internal.config.DialogueTree;
import dev.colonnade.gameplay.interaction.PlayerInteractEvents;
import dev.colonnade.gameplay.interaction.internal.UseOverrides;
import dev.colonnade.gameplay.script.ActionRunEvents;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.vitals.VitalsLookup;
import java.util.List;

/** Starts and stops conversations, and ends those that cannot go on. */
interface DialogueStartSystems {
    @EachStep
    static void open(
            PlayerInteractEvents uses,
            ActionRunEvents actions,
            @With({Player.class, Conversation.class}) Query players,
            ConversationEditor talks,
            TalkLookup talkers,
            VitalsLookup vitals,
            InertLookup inert,
            GazeEditor gazes,
            @Reads DialogueIndex dialogues,
            @Reads UseOverrides offers,
            DialogueStartEmitter started,
            DialogueEndEmitter ended) {
        for (int i = 0; i < uses.eventCount(); i++) {
            long player = uses.entity(i);
            long object = uses.object(i);
            DialogueTree tree = talkers.has(object) && offers.instead(player, object) == null
                    ? dialogues.tree(talkers.tree(object))
                    : null;
            if (tree != null && talks.has(player) && talks.phase(player) == Conversation.Phase.NONE) {
                Conversations.start(player, object, true, tree, talks, started);
            }
        }
        for (int i = 0; i < actions.eventCount(); i++) {
            Verb verb = actions.verb(i);
            if ((verb != Verb.START_DIALOGUE && verb != Verb.STOP_DIALOGUE) || players.isEmpty()) {
                continue;
            }
            long player = talks.has(actions.actor(i))
                    ? actions.actor(i)
                    : players.sortBySpawnOrder().get(0);
            List<String> trail = talks.trail(player);
            Conversations.end(player, DialogueEvents.Ending.STOPPED, talks, gazes, ended);
            DialogueTree tree = verb == Verb.START_DIALOGUE ? dialogues.tree(actions.name(i)) : null;
            if (tree != null && isAlive(player, vitals)) {
                long object = actions.object(i);
                boolean takesPart = isPresent(object, talkers, vitals, inert);
                Conversations.start(player, object, takesPart, tree, talks, started);
                // Trees that start one another without the player are one ring.
                talks.trail(player, trail);
            }
        }
    }

    @EachStep
    static void interrupt(
            @With(Conversation.class) Query players,
            ConversationEditor talks,
            TalkLookup talkers,
            VitalsLookup vitals,
            InertLookup inert,
            GazeEditor gazes,
            DialogueEndEmitter ended) {
        for (int i = 0; i < players.size(); i++) {
            long player = players.get(i);
            if (!isAlive(player, vitals)
                    || (talks.isFaceToFace(player) && !isPresent(talks.character(player), talkers, vitals, inert))) {
                Conversations.end(player, DialogueEvents.Ending.INTERRUPTED, talks, gazes, ended);
            }
        }
    }

    private static boolean isPresent(long character, TalkLookup talkers, VitalsLookup vitals, InertLookup inert) {
        return talkers.has(character) && isAlive(character, vitals) && !inert.has(character);
    }

    private static boolean isAlive(long entity, VitalsLookup vitals) {
        return !vitals.has(entity) || vitals.healthCurrent(entity) > 0;
    }
}
