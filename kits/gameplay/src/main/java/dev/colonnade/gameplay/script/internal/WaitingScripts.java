package dev.colonnade.gameplay.script.internal;

import dev.colonnade.ecs.EntityRef;
import dev.colonnade.ecs.Resource;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.Verb;
import java.util.List;

/**
 * What is left of the scripts that are at a {@link Verb#WAIT}.
 *
 * @param nextTick the earliest tick of any of them, so that a step need not read the list
 */
@Resource
record WaitingScripts(long nextTick, List<Rest> rests) {
    static final WaitingScripts DEFAULTS = new WaitingScripts(Long.MAX_VALUE, List.of());

    record Rest(
            long tick,
            List<GameAction> actions,
            @EntityRef long actor,
            @EntityRef long self) {}
}
