package dev.colonnade.gameplay.dialogue.internal;

import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.With;
import dev.colonnade.gameplay.actor.Player;
import dev.colonnade.gameplay.actor.PlayerLookup;
import dev.colonnade.gameplay.character.GazeEditor;
import dev.colonnade.gameplay.condition.internal.Conditions;
import dev.colonnade.gameplay.dialogue.AnswerRequestEvents;
import dev.colonnade.gameplay.dialogue.Conversation;
import dev.colonnade.gameplay.dialogue.ConversationEditor;
import dev.colonnade.gameplay.dialogue.DialogueEndEmitter;
import dev.colonnade.gameplay.dialogue.DialogueEvents;
import dev.colonnade.gameplay.dialogue.DialogueLineEmitter;
import dev.colonnade.gameplay.dialogue.internal.config.DialogueChoice;
import dev.colonnade.gameplay.dialogue.internal.config.DialogueNode;
import dev.colonnade.gameplay.dialogue.internal.config.DialogueTree;
import dev.colonnade.gameplay.dialogue.internal.config.DialogueVersion;
import dev.colonnade.gameplay.script.RunActionsEmitter;
import dev.colonnade.gameplay.script.Script;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Takes the players' answers, and moves their conversations from line to line. */
interface SpeakingSystems {
    /** The most nodes that may be passed between two answers. */
    int MAX_TRAIL = 256;

    /** A conversation that was left waiting for actions in the last step finds them done. */
    @EachStep
    static void resume(@With(Conversation.class) Query players, ConversationEditor talks) {
        for (int i = 0; i < players.size(); i++) {
            if (talks.phase(players.get(i)) == Conversation.Phase.ACTING) {
                talks.phase(players.get(i), Conversation.Phase.MOVING);
            }
        }
    }

    @EachStep
    static void answer(
            AnswerRequestEvents answers,
            @With({Player.class, Conversation.class}) Query players,
            PlayerLookup indices,
            ConversationEditor talks,
            GazeEditor gazes,
            @Reads DialogueIndex dialogues,
            @Reads Conditions facts,
            RunActionsEmitter run,
            DialogueEndEmitter ended) {
        for (int i = 0; i < answers.eventCount(); i++) {
            for (int p = 0; p < players.size(); p++) {
                long player = players.get(p);
                Speech speech = dialogues.speech(talks.speech(player));
                if (speech == null
                        || indices.index(player) != answers.player(i)
                        || talks.phase(player) != Conversation.Phase.SPEAKING
                        || talks.turn(player) != answers.turn(i)) {
                    continue;
                }
                int choice = answers.choice(i);
                long offered = offered(speech.node(), player, talks, facts);
                if (choice == DialogueEvents.LEAVE && speech.tree().canLeave()) {
                    Conversations.end(player, DialogueEvents.Ending.LEFT, talks, gazes, ended);
                } else if (choice == DialogueEvents.CONTINUE && offered == 0) {
                    talks.trail(player, List.of());
                    Conversations.leadOn(player, Script.NONE, speech.node().next(), talks, run);
                } else if (choice >= 0 && choice < DialogueNode.MAX_REPLIES && (offered >>> choice & 1) != 0) {
                    DialogueChoice reply = speech.node().replies().get(choice);
                    talks.trail(player, List.of());
                    Conversations.leadOn(player, reply.actions(), reply.next(), talks, run);
                }
            }
        }
    }

    @EachStep
    static void advance(
            @With(Conversation.class) Query players,
            ConversationEditor talks,
            GazeEditor gazes,
            @Reads DialogueIndex dialogues,
            @Reads Conditions facts,
            Entities entities,
            RunActionsEmitter run,
            DialogueLineEmitter said,
            DialogueEndEmitter ended) {
        for (int i = 0; i < players.size(); i++) {
            long player = players.get(i);
            // A loaded save may be at words that the game has since changed. The node's actions have run already.
            boolean reworded = talks.phase(player) == Conversation.Phase.SPEAKING
                    && dialogues.speech(talks.speech(player)) == null;
            if (reworded) {
                talks.phase(player, Conversation.Phase.MOVING);
            }
            while (talks.phase(player) == Conversation.Phase.MOVING) {
                DialogueTree tree = dialogues.tree(talks.tree(player));
                DialogueNode node = dialogues.node(talks.tree(player), talks.node(player));
                if (tree == null || node == null) {
                    DialogueEvents.Ending reason = talks.node(player).isEmpty()
                            ? DialogueEvents.Ending.FINISHED
                            : DialogueEvents.Ending.INTERRUPTED;
                    Conversations.end(player, reason, talks, gazes, ended);
                    break;
                }
                pass(player, node, talks);
                Script actions = reworded ? Script.NONE : node.actions();
                DialogueVersion wording = wording(node, player, talks, facts);
                if (!reworded && !facts.holds(node.when(), player, talks.character(player))) {
                    Conversations.leadOn(player, Script.NONE, node.otherwise(), talks, run);
                } else if (wording == null) {
                    Conversations.leadOn(player, actions, node.next(), talks, run);
                } else {
                    Conversations.run(player, actions, talks, run);
                    say(player, new Speech(tree, node, wording), talks, entities, said);
                }
                reworded = false;
            }
        }
    }

    /** The replies follow the state for as long as the line stands, and so see what its own actions did. */
    @EachStep
    static void offer(
            @With(Conversation.class) Query players,
            ConversationEditor talks,
            @Reads DialogueIndex dialogues,
            @Reads Conditions facts) {
        for (int i = 0; i < players.size(); i++) {
            long player = players.get(i);
            Speech speech =
                    talks.phase(player) == Conversation.Phase.SPEAKING ? dialogues.speech(talks.speech(player)) : null;
            if (speech != null) {
                talks.offered(player, offered(speech.node(), player, talks, facts));
            }
        }
    }

    private static void say(
            long player, Speech speech, ConversationEditor talks, Entities entities, DialogueLineEmitter said) {
        String name = speech.node().speaker();
        long speaker = entities.find(name);
        talks.speaker(player, speaker == Entities.NONE ? entities.find(name.toLowerCase(Locale.ROOT)) : speaker);
        talks.phase(player, Conversation.Phase.SPEAKING);
        talks.speech(player, DialogueIndex.keyOf(speech));
        talks.turn(player, talks.turn(player) + 1);
        said.emit(
                player,
                talks.character(player),
                talks.tree(player),
                talks.node(player),
                speech.wording().line().id());
    }

    private static void pass(long player, DialogueNode node, ConversationEditor talks) {
        List<String> trail = new ArrayList<>(talks.trail(player));
        trail.add(talks.tree(player) + "." + node.id().value());
        if (trail.size() > MAX_TRAIL) {
            List<String> ring = trail.subList(MAX_TRAIL / 2, trail.size()).stream()
                    .distinct()
                    .sorted()
                    .toList();
            throw new IllegalStateException(node.id().source() + ": " + TreeCheck.endless(ring));
        }
        talks.trail(player, trail);
    }

    private static @Nullable DialogueVersion wording(
            DialogueNode node, long player, ConversationEditor talks, Conditions facts) {
        for (DialogueVersion wording : node.wordings()) {
            if (facts.holds(wording.when(), player, talks.character(player))) {
                return wording;
            }
        }
        return null;
    }

    private static long offered(DialogueNode node, long player, ConversationEditor talks, Conditions facts) {
        long bits = 0;
        for (int i = 0; i < node.replies().size(); i++) {
            bits |= facts.holds(node.replies().get(i).when(), player, talks.character(player)) ? 1L << i : 0;
        }
        return bits;
    }
}
