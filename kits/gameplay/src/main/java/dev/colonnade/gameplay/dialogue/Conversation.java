package dev.colonnade.gameplay.dialogue;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.EntityRef;
import java.util.List;

/**
 * Where a player is in a dialogue. Only the kit writes it, and {@link Dialogues#line} gives its words.
 *
 * @param node the ID of the line that is being said, or of the one that comes next. It is empty if only the end is left.
 * @param character whom it is with, which is the object of its conditions and actions; or {@link Entities#NONE}
 * @param isFaceToFace whether the character takes part, and so must stay
 * @param speaker the entity that the line's speaker names, or {@link Entities#NONE}
 * @param speech a hash of the tree, the node and the ID of the wording that is being said
 * @param offered a bit for each reply whose condition passes
 * @param turn counts the lines that this player has been told, so that a late answer is not taken for one to the next line
 * @param trail the nodes that were passed since the player last answered
 */
@Component
public record Conversation(
        Conversation.Phase phase,
        String tree,
        String node,
        @EntityRef long character,
        boolean isFaceToFace,
        @EntityRef long speaker,
        long speech,
        long offered,
        int turn,
        List<String> trail) {
    /** What it waits for. */
    public enum Phase {
        NONE,
        /** The next step, at whose start the actions of a reply or a node are carried out. */
        ACTING,
        /** Nothing: it goes on to its node in this step. */
        MOVING,
        /** The player. */
        SPEAKING
    }
}
