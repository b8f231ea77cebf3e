package dev.colonnade.gameplay.internal.remote;

import dev.colonnade.ecs.EntityRef;
import dev.colonnade.ecs.event.Event;
import dev.colonnade.gameplay.quest.QuestStatus;
import dev.colonnade.gameplay.script.Verb;

/** What a server tells its clients in place of events that say more than they should know, or that have no subject. */
public final class RemoteEvents {
    /** A script has done something that only its actor sees or hears: a notice, a change of widget, or a sound with no place. */
    @Event("remote:action")
    public record ActionShown(@EntityRef long actor, Verb verb, String name, String value) {}

    /** A script has played a sound at an object. */
    @Event("remote:sound")
    public record SoundMade(@EntityRef long object, String name) {}

    /** One of the world's quests is over. */
    @Event("remote:worldQuest")
    public record WorldQuestEnded(String quest, int stage, int old, QuestStatus status) {}

    private RemoteEvents() {}
}
