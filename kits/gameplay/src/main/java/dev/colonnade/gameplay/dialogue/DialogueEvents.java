package dev.colonnade.gameplay.dialogue;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.EntityRef;
import dev.colonnade.ecs.event.Event;

/** In those that tell of a conversation, {@code entity} is the player's, and {@code character} may be {@link Entities#NONE}. */
public final class DialogueEvents {
    /** The {@code choice} that goes on from a line at which none is offered. */
    public static final int CONTINUE = -1;
    /** The {@code choice} that walks out. */
    public static final int LEAVE = -2;

    /** Why a conversation is over. */
    public enum Ending {
        /** It came to a line that nothing follows. */
        FINISHED,
        /** The player walked out. */
        LEFT,
        /** An action stopped it, or started another. */
        STOPPED,
        /** The character went or the player died, or a loaded game no longer has the line. */
        INTERRUPTED
    }

    @Event("dialogue:start")
    public record DialogueStart(
            @EntityRef long entity, @EntityRef long character, String tree) {}

    /** A line is said. */
    @Event("dialogue:node")
    public record DialogueLine(
            @EntityRef long entity, @EntityRef long character, String tree, String node, String lineId) {}

    @Event("dialogue:end")
    public record DialogueEnd(
            @EntityRef long entity, @EntityRef long character, String tree, Ending reason) {}

    /**
     * Input: the player of this index answers. One that the line does not allow just then is ignored.
     *
     * @param turn the {@link Conversation}'s, at the line that is answered
     * @param choice the index among all that line's replies, {@link #CONTINUE} or {@link #LEAVE}
     */
    @Event("dialogue:answerRequest")
    public record AnswerRequest(int player, int turn, int choice) {}

    private DialogueEvents() {}
}
