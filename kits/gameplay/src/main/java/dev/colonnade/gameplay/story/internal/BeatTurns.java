package dev.colonnade.gameplay.story.internal;

import dev.colonnade.ecs.EntityRef;
import dev.colonnade.ecs.Resource;
import dev.colonnade.gameplay.internal.story.Cause;
import java.util.List;
import java.util.Map;

/**
 * When the beats of a level may run.
 *
 * @param readyAt the tick at which a cooldown ends, by the beat's name and the serial number of a player whose own it is
 * @param waitingCount so that a step need not read the list
 */
@Resource
record BeatTurns(Map<String, Long> readyAt, List<Turn> waiting, int waitingCount) {
    /** A beat that has been set off, and is yet to be tested. */
    record Turn(
            String beat, @EntityRef long actor, @EntityRef long self, Cause cause) {}
}
