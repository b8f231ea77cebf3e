package dev.colonnade.gameplay.internal.remote;

import dev.colonnade.animation.Animations;
import dev.colonnade.animation.ClipPlayback;
import dev.colonnade.animation.ClipPlaybackView;
import dev.colonnade.animation.GaitView;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.Schedule;
import dev.colonnade.ecs.With;
import dev.colonnade.ecs.Without;
import dev.colonnade.gameplay.item.Inventory;
import dev.colonnade.gameplay.item.InventoryLookup;
import dev.colonnade.gameplay.item.internal.bag.LooterState;
import dev.colonnade.gameplay.item.internal.bag.LooterStateLookup;
import dev.colonnade.gameplay.player.PlayerAnimationView;
import dev.colonnade.gameplay.quest.QuestChangedEvents;
import dev.colonnade.gameplay.quest.QuestStatus;
import dev.colonnade.gameplay.script.ActionRunEvents;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.scene.PositionLookup;
import org.jspecify.annotations.Nullable;

/** Notes on a server what its clients are to play. */
interface RelaySystems {
    ReplicatedClip NOTHING = new ReplicatedClip("", false, 0, 0, 0, 0, 0);

    @EachEntity
    @With(ClipPlayback.class)
    @Without(ReplicatedClip.class)
    static void fit(long entity, ReplicatedClipCommands cued) {
        cued.add(entity, NOTHING);
    }

    @EachEntity
    @Schedule(late = true)
    static void noteClip(
            ClipPlaybackView playback,
            @Nullable PlayerAnimationView role,
            @Nullable GaitView gait,
            ReplicatedClipRef cued,
            @Reads Animations animations) {
        boolean isChosenThere = role != null ? playback.clip() == role.lastPlayed() : gait != null && playback.loop();
        int key = isChosenThere ? 0 : playback.clip();
        boolean restarted = key != 0 && !playback.loop() && playback.rate() > 0 && playback.seconds() < cued.seconds();
        if (key != cued.key() || restarted) {
            cued.key(key);
            cued.clip(key == 0 ? "" : animations.nameOf(key).orElse(""));
            cued.loop(playback.loop());
            cued.count(cued.count() + 1);
        }
        boolean rests = playback.rate() == 0 || playback.progress() == ClipPlayback.Progress.ENDED;
        cued.restsAt(key != 0 && rests ? playback.seconds() : 0);
        cued.seconds(playback.seconds());
    }

    @EachStep
    static void passOn(
            ActionRunEvents actions,
            QuestChangedEvents quests,
            PositionLookup places,
            ActionShownEmitter shown,
            SoundMadeEmitter sounds,
            WorldQuestEndedEmitter ended) {
        for (int i = 0; i < actions.eventCount(); i++) {
            Verb verb = actions.verb(i);
            if (verb == Verb.PLAY_SOUND && places.has(actions.object(i))) {
                sounds.emit(actions.object(i), actions.name(i));
            } else if (isOnlyShown(verb)) {
                shown.emit(actions.actor(i), verb, actions.name(i), actions.value(i));
            }
        }
        for (int i = 0; i < quests.eventCount(); i++) {
            if (quests.player(i) == Entities.NONE && quests.status(i) != QuestStatus.ACTIVE) {
                ended.emit(quests.quest(i), quests.stage(i), quests.old(i), quests.status(i));
            }
        }
    }

    @EachStep
    @Schedule(late = true)
    static void noteLoot(
            @With(LooterState.class) Query looters,
            LooterStateLookup looting,
            InventoryLookup inventories,
            OpenContainerCopyLookup browsed,
            OpenContainerCopyCommands commands) {
        for (int i = 0; i < looters.size(); i++) {
            long looter = looters.get(i);
            long container = looting.container(looter);
            if (inventories.has(container)
                    && (!browsed.has(looter) || browsed.stamp(looter) != inventories.stamp(container))) {
                Inventory contents = inventories.get(container);
                commands.add(looter, new OpenContainerCopy(contents.slots(), contents.resources(), contents.stamp()));
            }
        }
    }

    static boolean isOnlyShown(Verb verb) {
        return switch (verb) {
            case PLAY_SOUND, NOTIFY, SHOW_WIDGET, HIDE_WIDGET, TOGGLE_WIDGET -> true;
            default -> false;
        };
    }
}
