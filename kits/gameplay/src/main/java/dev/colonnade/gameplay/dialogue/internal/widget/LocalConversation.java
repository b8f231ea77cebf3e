package dev.colonnade.gameplay.dialogue.internal.widget;

import dev.colonnade.ecs.Entities;
import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.actor.Hold;
import dev.colonnade.gameplay.actor.HoldLookup;
import dev.colonnade.gameplay.actor.Player;
import dev.colonnade.gameplay.dialogue.AnswerRequestEmitter;
import dev.colonnade.gameplay.dialogue.Conversation;
import dev.colonnade.gameplay.dialogue.ConversationLookup;
import dev.colonnade.gameplay.dialogue.internal.DialogueIndex;
import dev.colonnade.gameplay.dialogue.internal.Speech;
import dev.colonnade.gameplay.hud.Hud;
import dev.colonnade.simulation.Simulation;
import org.jspecify.annotations.Nullable;

/** The conversation of the player whom the HUD is for, in whichever simulation runs. Reading it makes no garbage. */
final class LocalConversation {
    private record Source(Simulation simulation, ConversationLookup talks, HoldLookup holds, DialogueIndex dialogues) {}

    private final Engine engine;
    private final Hud hud;
    private @Nullable Source source;

    LocalConversation(Engine engine, Hud hud) {
        this.engine = engine;
        this.hud = hud;
    }

    /** The line that was said last, for as long as the conversation goes on and no screen lies over the level. */
    @Nullable
    Speech speech() {
        Source now = source();
        long player = hud.player();
        boolean isCovered = now.holds.has(player) && (now.holds.reasons(player) & Hold.SCREEN) != 0;
        return !now.talks.has(player) || isCovered || now.talks.phase(player) == Conversation.Phase.NONE
                ? null
                : now.dialogues.speech(now.talks.speech(player));
    }

    int turn() {
        return source().talks.turn(hud.player());
    }

    long offered() {
        return source().talks.offered(hud.player());
    }

    void answer(int turn, int choice) {
        long player = hud.player();
        if (player != Entities.NONE) {
            int index = engine.simulation().get(player, Player.class).index();
            engine.bus().emitter(AnswerRequestEmitter.class).emit(index, turn, choice);
        }
    }

    private Source source() {
        Simulation simulation = engine.simulation();
        if (source == null || !source.simulation.equals(simulation)) {
            source = new Source(
                    simulation,
                    simulation.access(ConversationLookup.class),
                    simulation.access(HoldLookup.class),
                    simulation.service(DialogueIndex.class));
        }
        return source;
    }
}
