package dev.colonnade.gameplay.story.internal;

import dev.colonnade.animation.AnimatorOps;
import dev.colonnade.animation.Cue;
import dev.colonnade.animation.GaitLookup;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.Schedule;
import dev.colonnade.ecs.Step;
import dev.colonnade.ecs.Writes;
import dev.colonnade.gameplay.condition.internal.Conditions;
import dev.colonnade.gameplay.interaction.FocusEditor;
import dev.colonnade.gameplay.interaction.InteractableLookup;
import dev.colonnade.gameplay.interaction.Usable;
import dev.colonnade.gameplay.interaction.UsableCommands;
import dev.colonnade.gameplay.interaction.UsableLookup;
import dev.colonnade.gameplay.internal.story.PlayerRoster;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.RunActionsEmitter;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.story.PageChangedEmitter;
import dev.colonnade.gameplay.story.Story;
import dev.colonnade.gameplay.story.StoryEventEvents;
import dev.colonnade.gameplay.story.internal.config.ObjectPages;
import dev.colonnade.gameplay.story.internal.config.Page;
import java.util.BitSet;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Makes objects follow their pages. */
interface PageSystems {
    @EachStep
    @Schedule(late = true)
    static void turn(
            StoryEventEvents events,
            @Writes PageIndex paging,
            @Reads VariableStore variables,
            @Reads Conditions facts,
            CurrentPagesLookup paged,
            CurrentPagesCommands pagedCommands,
            UsableLookup usable,
            UsableCommands usableCommands,
            InteractableLookup interactable,
            FocusEditor focus,
            AnimatorOps animator,
            GaitLookup gaits,
            Entities entities,
            Step step,
            RunActionsEmitter run,
            PageChangedEmitter changed) {
        boolean areAllDue = StoryTiming.isTimeToMeasure(step);
        if (!areAllDue && events.eventCount() == 0) {
            return;
        }
        BitSet due = areAllDue ? null : dueFor(events, paging);
        for (int i = next(due, 0); i >= 0 && i < paging.all.size(); i = next(due, i + 1)) {
            ObjectPages pages = paging.all.get(i);
            long object = entities.find(pages.object().value());
            if (object == Entities.NONE) {
                continue;
            }
            PlayerRoster players = variables.players();
            long digest = digest(pages, object, players, facts, entities);
            if (paged.has(object) && paged.digest(object) == digest) {
                continue;
            }
            CurrentPages before =
                    paged.has(object) ? paged.get(object) : new CurrentPages(0, List.of(), 0, "", false, false);
            List<CurrentPages.Seen> now = seen(pages, object, players, facts);
            for (CurrentPages.Seen seen : now) {
                if (!before.pages().contains(seen)) {
                    changed.emit(
                            pages.object().value(),
                            seen.page(),
                            PageIndex.pageAt(pages, seen.page()).plays(),
                            seen.player());
                }
                if (focus.has(seen.player()) && focus.object(seen.player()) == object) {
                    focus.label(seen.player(), paging.prompt(seen.player(), object, interactable.label(object)));
                }
            }
            boolean lends = !usable.has(object)
                    && now.stream()
                            .anyMatch(
                                    seen -> PageIndex.pageAt(pages, seen.page()).offersUse());
            if (lends) {
                usableCommands.add(object, new Usable(0));
            }
            Page shown = PageIndex.pageAt(pages, now.getFirst().page());
            show(object, shown, before, animator, gaits, run);
            pagedCommands.add(
                    object,
                    new CurrentPages(
                            PageIndex.keyOf(pages),
                            now,
                            digest,
                            shown.plays(),
                            !shown.visible(),
                            lends || before.isLent()));
        }
    }

    private static BitSet dueFor(StoryEventEvents events, PageIndex paging) {
        BitSet due = new BitSet();
        for (int i = 0; i < events.eventCount(); i++) {
            paging.listeners.of(events.name(i), events.subject(i)).forEach(due::set);
        }
        return due;
    }

    /** With no set, all are due. */
    private static int next(@Nullable BitSet due, int from) {
        return due == null ? from : due.nextSetBit(from);
    }

    /** A hash of {@link #seen}, with no garbage. */
    private static long digest(
            ObjectPages pages, long object, PlayerRoster players, Conditions facts, Entities entities) {
        long digest = players.isEmpty() ? PageIndex.choose(pages, facts, Entities.NONE, object) : 0;
        for (int p = 0; p < players.size(); p++) {
            digest = (digest * 1_000_003 + entities.serial(players.get(p))) * 1_000_003
                    + PageIndex.choose(pages, facts, players.get(p), object);
        }
        return digest;
    }

    private static List<CurrentPages.Seen> seen(
            ObjectPages pages, long object, PlayerRoster players, Conditions facts) {
        return (players.isEmpty() ? LongStream.of(Entities.NONE) : LongStream.of(players.toArray()))
                .mapToObj(player -> new CurrentPages.Seen(player, PageIndex.choose(pages, facts, player, object)))
                .toList();
    }

    private static void show(
            long object,
            Page page,
            CurrentPages before,
            AnimatorOps animator,
            GaitLookup gaits,
            RunActionsEmitter run) {
        if (page.visible() == before.hides()) {
            run.emit(List.of(GameAction.of(page.visible() ? Verb.SHOW_MODEL : Verb.HIDE_MODEL)), Entities.NONE, object);
        }
        if (page.plays().equals(before.plays())) {
            return;
        } else if (!animator.has(object)) {
            System.getLogger(Story.class.getName())
                    .log(
                            System.Logger.Level.WARNING,
                            page.source() + ": this page's object is not Animated, as AnimatedProp and Npc are");
        } else if (page.plays().isEmpty() && !gaits.has(object)) {
            animator.stopAnimating(object, 0.2f);
        } else {
            // One of its own clips hands the object back to its gait.
            animator.animate(object, Cue.of(page.plays().isEmpty() ? "idle" : page.plays()));
        }
    }
}
