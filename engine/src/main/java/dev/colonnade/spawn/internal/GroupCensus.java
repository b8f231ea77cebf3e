package dev.colonnade.spawn.internal;

import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.Schedule;
import dev.colonnade.ecs.Step;
import dev.colonnade.ecs.With;
import dev.colonnade.spawn.GroupClearedEmitter;
import dev.colonnade.spawn.GroupEntity;
import dev.colonnade.spawn.GroupMember;
import dev.colonnade.spawn.GroupMemberLookup;
import dev.colonnade.spawn.GroupProgressEditor;
import dev.colonnade.spawn.SpawnGroupLookup;
import dev.colonnade.spawn.internal.timer.GroupTimers;
import dev.colonnade.spawn.internal.timer.GroupTimersEditor;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Counts each group's members, and draws the consequences of those that are gone. */
final class GroupCensus {
    private GroupCensus() {}

    /** It comes after the events, in which most entities die. */
    @EachStep
    @Schedule(afterEvents = true)
    static void count(
            @With(GroupEntity.class) Query groups,
            @With(GroupMember.class) Query members,
            GroupMemberLookup membership,
            SpawnGroupLookup settings,
            GroupProgressEditor progress,
            GroupTimersEditor timers,
            Entities entities,
            GroupClearedEmitter cleared,
            Step step) {
        if (groups.isEmpty()) {
            return;
        }
        countAlive(groups, members, membership, progress);
        for (int i = 0; i < groups.size(); i++) {
            long group = groups.get(i);
            int gone = progress.spawned(group) - progress.alive(group);
            int lost = gone - progress.defeated(group);
            progress.defeated(group, gone);
            timers.steps(group, timers.steps(group) + 1);
            if (lost > 0 && settings.respawn(group)) {
                long delay = Math.round(settings.respawnDelay(group) / step.dt());
                awaitReturn(group, timers, timers.steps(group) + Math.min(delay, Integer.MAX_VALUE), lost);
            }
            admitReturns(group, timers);
            boolean usedUp = timers.nextReturn(group) == 0 && gone >= settings.count(group) + timers.extra(group);
            if (usedUp && progress.alive(group) == 0 && !progress.cleared(group)) {
                progress.cleared(group, true);
                progress.running(group, false);
                cleared.emit(entities.id(group), group);
            }
        }
    }

    private static void countAlive(
            Query groups, Query members, GroupMemberLookup membership, GroupProgressEditor progress) {
        for (int i = 0; i < groups.size(); i++) {
            progress.alive(groups.get(i), 0);
        }
        for (int first = 0, end = 0; first < members.size(); first = end) {
            long group = membership.group(members.get(first));
            while (end < members.size() && membership.group(members.get(end)) == group) {
                end++;
            }
            if (progress.has(group)) {
                progress.alive(group, progress.alive(group) + end - first);
            }
        }
    }

    private static void awaitReturn(long group, GroupTimersEditor timers, long step, int count) {
        List<GroupTimers.Return> returns = new ArrayList<>(timers.returns(group));
        returns.add(new GroupTimers.Return(step, count));
        returns.sort(Comparator.comparingLong(GroupTimers.Return::step));
        keep(group, timers, returns);
    }

    private static void admitReturns(long group, GroupTimersEditor timers) {
        while (timers.nextReturn(group) != 0 && timers.nextReturn(group) <= timers.steps(group)) {
            List<GroupTimers.Return> returns = timers.returns(group);
            timers.extra(group, timers.extra(group) + returns.getFirst().count());
            keep(group, timers, returns.subList(1, returns.size()));
        }
    }

    private static void keep(long group, GroupTimersEditor timers, List<GroupTimers.Return> returns) {
        timers.returns(group, returns);
        timers.nextReturn(group, returns.isEmpty() ? 0 : returns.getFirst().step());
    }
}
