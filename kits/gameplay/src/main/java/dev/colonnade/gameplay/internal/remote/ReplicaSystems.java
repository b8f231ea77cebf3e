package dev.colonnade.gameplay.internal.remote;

import dev.colonnade.animation.Animations;
import dev.colonnade.animation.ClipPlayback;
import dev.colonnade.animation.ClipPlaybackRef;
import dev.colonnade.animation.Cue;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.With;
import dev.colonnade.gameplay.item.Inventory;
import dev.colonnade.gameplay.item.InventoryEditor;
import dev.colonnade.gameplay.item.internal.bag.LooterState;
import dev.colonnade.gameplay.item.internal.bag.LooterStateLookup;
import dev.colonnade.gameplay.quest.QuestChangedEmitter;
import dev.colonnade.gameplay.script.ActionRunEmitter;
import dev.colonnade.gameplay.script.Verb;
import java.util.Map;

/** Plays on a client what its server has noted. */
interface ReplicaSystems {
    float FADE_SECONDS = 0.08f;

    @EachEntity
    static void playClip(ReplicatedClipRef cued, ClipPlaybackRef playback, @Reads Animations animations) {
        boolean isUnderWay = cued.key() != 0 && cued.key() == playback.clip();
        if (cued.count() != cued.shown()) {
            String clip = cued.clip();
            cued.shown(cued.count());
            cued.key(0);
            if (!clip.isEmpty()) {
                Cue cue = Cue.of(clip)
                        .restart()
                        .withStartSeconds(cued.restsAt())
                        .withFadeSeconds(cued.restsAt() > 0 ? 0 : FADE_SECONDS);
                animations.play(playback, cued.loop() ? cue : cue.once());
                cued.key(cue.key());
            } else if (isUnderWay) {
                // A gait or a role takes over from a clip that has ended.
                playback.progress(ClipPlayback.Progress.ENDED);
            }
        } else if (isUnderWay && playback.progress() == ClipPlayback.Progress.ENDED) {
            // Only the server knows whether the entity gets up again.
            playback.rate(0);
            playback.progress(ClipPlayback.Progress.PLAYING);
        }
    }

    @EachStep
    static void showLoot(
            @With({LooterState.class, OpenContainerCopy.class}) Query looters,
            LooterStateLookup looting,
            OpenContainerCopyLookup browsed,
            InventoryEditor inventories) {
        for (int i = 0; i < looters.size(); i++) {
            long looter = looters.get(i);
            long container = looting.container(looter);
            if (inventories.has(container) && inventories.stamp(container) != browsed.stamp(looter)) {
                OpenContainerCopy contents = browsed.get(looter);
                inventories.set(
                        container, new Inventory(contents.slots(), Map.of(), contents.resources(), contents.stamp()));
            }
        }
    }

    @EachStep
    static void repeat(
            ActionShownEvents actions,
            SoundMadeEvents sounds,
            WorldQuestEndedEvents quests,
            ActionRunEmitter run,
            QuestChangedEmitter changed) {
        for (int i = 0; i < actions.eventCount(); i++) {
            if (RelaySystems.isOnlyShown(actions.verb(i))) {
                run.emit(
                        actions.verb(i), actions.name(i), actions.value(i), Float.NaN, actions.actor(i), Entities.NONE);
            }
        }
        for (int i = 0; i < sounds.eventCount(); i++) {
            run.emit(Verb.PLAY_SOUND, sounds.name(i), "", Float.NaN, Entities.NONE, sounds.object(i));
        }
        for (int i = 0; i < quests.eventCount(); i++) {
            changed.emit(quests.quest(i), quests.stage(i), quests.old(i), quests.status(i), Entities.NONE);
        }
    }
}
