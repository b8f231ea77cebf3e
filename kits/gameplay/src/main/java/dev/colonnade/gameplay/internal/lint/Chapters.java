package dev.colonnade.gameplay.internal.lint;

import dev.colonnade.gameplay.condition.internal.Comparison;
import dev.colonnade.gameplay.condition.internal.Condition;
import dev.colonnade.gameplay.flow.ScreenType;
import dev.colonnade.gameplay.flow.internal.config.FlowConfig;
import dev.colonnade.gameplay.flow.internal.config.FlowExit;
import dev.colonnade.gameplay.flow.internal.config.FlowSlot;
import dev.colonnade.gameplay.internal.check.Checker;
import dev.colonnade.gameplay.internal.check.Placements;
import dev.colonnade.gameplay.internal.story.KitEvent;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.story.internal.config.Beat;
import dev.colonnade.gameplay.story.internal.config.ObjectPages;
import dev.colonnade.level.config.LevelConfig;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** In which slots of the flow an action can first run, and a condition can last be read, as far as its place tells. */
final class Chapters {
    private final List<FlowSlot> slots;
    private final List<LevelConfig> levels;
    private final IdentityHashMap<Script.Line, Integer> firstRuns = new IdentityHashMap<>();
    private final IdentityHashMap<Comparison, Integer> lastReads = new IdentityHashMap<>();

    /** Where the flow can lead back, nothing comes before anything else. */
    Chapters(Lint game, Checker checked) {
        slots = game.flow().slots();
        levels = checked.levels();
        if (leadsBack(game.flow(), checked)) {
            return;
        }
        for (FlowSlot slot : slots) {
            slot.exits().forEach(exit -> place(slot::equals, exit.condition(), Script.NONE));
            place(slot::equals, Condition.always(), slot.onEnter());
        }
        for (ObjectPages object : game.story().pages()) {
            object.pages()
                    .forEach(page -> place(slot -> has(slot, object.object().value()), page.condition(), page.use()));
        }
        for (Beat beat : game.story().beats()) {
            String key = KitEvent.named(beat.event().value())
                    .map(KitEvent::subjectKey)
                    .orElse("");
            String subject = beat.subject() == null ? "" : beat.subject().value();
            Predicate<FlowSlot> heardIn = switch (key) {
                case "slot" -> slot -> slot.name().equals(subject);
                case "scene" -> slot -> shows(slot, subject);
                case "area", "model", "group" -> slot -> has(slot, subject);
                default -> _ -> false;
            };
            place(heardIn, beat.condition(), beat.actions());
        }
    }

    boolean isOverBefore(Comparison read, Script.Line write) {
        return lastReads.getOrDefault(read, Integer.MAX_VALUE) < firstRuns.getOrDefault(write, 0);
    }

    private void place(Predicate<FlowSlot> within, Condition condition, Script script) {
        List<Integer> found = IntStream.range(0, slots.size())
                .filter(i -> within.test(slots.get(i)))
                .boxed()
                .toList();
        if (!found.isEmpty()) {
            script.lines().forEach(line -> firstRuns.put(line, found.getFirst()));
            condition.comparisons().forEach(read -> lastReads.put(read, found.getLast()));
        }
    }

    /** A title starts a new game, so going back to one does not count. */
    private boolean leadsBack(FlowConfig flow, Checker checked) {
        BiPredicate<Integer, String> isBack = (from, target) -> flow.find(target)
                .filter(slot -> slot.screenType() != ScreenType.TITLE && slots.indexOf(slot) < from)
                .isPresent();
        return checked.notes(Script.Line.class).stream()
                        .anyMatch(line -> line.action().verb() == Verb.GO_TO
                                && isBack.test(slots.size(), line.action().name()))
                || slots.stream()
                        .anyMatch(slot -> Stream.concat(
                                        slot.next().stream(),
                                        slot.exits().stream().map(FlowExit::to))
                                .anyMatch(target -> isBack.test(slots.indexOf(slot), target.value())));
    }

    private boolean has(FlowSlot slot, String object) {
        return levels.stream()
                .filter(level -> shows(slot, level.name()))
                .anyMatch(level -> level.spawnGroups().containsKey(object)
                        || !new Placements(List.of(level)).withId(object).isEmpty());
    }

    private static boolean shows(FlowSlot slot, String level) {
        return slot.level() != null && slot.level().value().equals(level);
    }
}
