package dev.colonnade.gameplay.dialogue.internal;

import dev.colonnade.ecs.Entities;
import dev.colonnade.gameplay.character.GazeEditor;
import dev.colonnade.gameplay.dialogue.Conversation;
import dev.colonnade.gameplay.dialogue.ConversationEditor;
import dev.colonnade.gameplay.dialogue.DialogueEndEmitter;
import dev.colonnade.gameplay.dialogue.DialogueEvents;
import dev.colonnade.gameplay.dialogue.DialogueStartEmitter;
import dev.colonnade.gameplay.dialogue.internal.config.DialogueTree;
import dev.colonnade.gameplay.script.RunActionsEmitter;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.level.config.Located;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The changes of a {@link Conversation} that several systems make. */
final class Conversations {
    private Conversations() {}

    static void start(
            long player,
            long character,
            boolean isFaceToFace,
            DialogueTree tree,
            ConversationEditor talks,
            DialogueStartEmitter started) {
        talks.tree(player, tree.id().value());
        talks.character(player, character);
        talks.isFaceToFace(player, isFaceToFace);
        talks.node(player, tree.start().value());
        talks.phase(player, Conversation.Phase.MOVING);
        started.emit(player, character, tree.id().value());
    }

    /** Makes for a node, or for the end. If there are actions it waits for them, so that the node's conditions see what they did. */
    static void leadOn(
            long player, Script actions, @Nullable Located next, ConversationEditor talks, RunActionsEmitter run) {
        run(player, actions, talks, run);
        talks.node(player, next == null ? "" : next.value());
        talks.phase(player, actions.isEmpty() ? Conversation.Phase.MOVING : Conversation.Phase.ACTING);
    }

    static void run(long player, Script actions, ConversationEditor talks, RunActionsEmitter run) {
        if (!actions.isEmpty()) {
            run.emit(actions.actions(), player, talks.character(player));
        }
    }

    /** Does nothing to a player who is in none. */
    static void end(
            long player,
            DialogueEvents.Ending reason,
            ConversationEditor talks,
            GazeEditor gazes,
            DialogueEndEmitter ended) {
        if (talks.phase(player) == Conversation.Phase.NONE) {
            return;
        }
        ended.emit(player, talks.character(player), talks.tree(player), reason);
        look(player, Entities.NONE, gazes);
        if (talks.isFaceToFace(player)) {
            look(talks.character(player), Entities.NONE, gazes);
        }
        long none = Entities.NONE;
        talks.set(
                player,
                new Conversation(
                        Conversation.Phase.NONE, "", "", none, false, none, 0, 0, talks.turn(player), List.of()));
    }

    static void look(long who, long at, GazeEditor gazes) {
        if (gazes.has(who) && gazes.conversationEntity(who) != at) {
            gazes.conversationIsPoint(who, false);
            gazes.conversationEntity(who, at);
        }
    }
}
