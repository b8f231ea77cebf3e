package dev.colonnade.gameplay.internal.story;

import dev.colonnade.ecs.Resource;
import java.util.List;

/** The story events that the latest actions of beats and quests should bring about. Only {@link Causes} uses it. */
@Resource
public record ExpectedEvents(List<Echo> expected) {
    /**
     * One of them.
     *
     * @param key the event and its subject
     * @param isHeard whether the event has come
     */
    public record Echo(String key, Cause cause, long tick, boolean isHeard) {}
}
