package dev.colonnade.gameplay.story.internal;

import dev.colonnade.gameplay.condition.internal.Condition;
import dev.colonnade.gameplay.data.NameKind;
import dev.colonnade.gameplay.internal.check.Checker;
import dev.colonnade.gameplay.internal.check.Placements;
import dev.colonnade.gameplay.internal.story.KitEvent;
import dev.colonnade.gameplay.story.StoryScope;
import dev.colonnade.gameplay.story.internal.config.Beat;
import dev.colonnade.gameplay.story.internal.config.ObjectPages;
import dev.colonnade.gameplay.story.internal.config.Page;
import dev.colonnade.gameplay.story.internal.config.StoryConfig;
import dev.colonnade.level.config.Located;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Checks a game's beats and pages. */
public final class StoryCheck {
    private StoryCheck() {}

    public static void check(StoryConfig config, Checker checker) {
        Stream.of(KitEvent.values()).forEach(known -> checker.allow(NameKind.EVENT, Located.of(known.event())));
        config.events().forEach(name -> checker.allow(NameKind.EVENT, name));
        config.variables().forEach(variable -> VariableCheck.check(variable, checker));
        config.beats().forEach(beat -> check(beat, checker));
        config.pages().forEach(object -> check(object, checker));
    }

    private static void check(Beat beat, Checker checker) {
        checker.declare(NameKind.BEAT, beat.id());
        KitEvent.check(beat.event(), beat.subject(), checker);
        checker.check(beat.condition());
        checker.check(beat.actions());
        if (beat.who() != null && !beat.who().value().equals(Beat.ANYONE)) {
            checker.refer(NameKind.OBJECT, beat.who());
        }
        if (Beats.isOn(beat, KitEvent.TIMER) != (beat.everySeconds() > 0)) {
            refuse(beat, beat.everySeconds() > 0 ? "has 'every', which only a timer takes" : "needs 'every'", checker);
        } else if (Beats.isOn(beat, KitEvent.TIMER) && (beat.subject() != null || beat.who() != null)) {
            refuse(beat, "is a timer, which has no filter but 'every'", checker);
        }
        if (beat.scope() == StoryScope.OBJECT) {
            refuse(beat, "must have the scope player or world", checker);
        }
        Placements placed = new Placements(checker.levels());
        if (beat.subject() != null && Beats.isOnArea(beat)) {
            placed.checkArea(
                    beat.subject(),
                    beat.who() != null && !placed.mayBePlayer(beat.who().value()),
                    checker);
        } else if (beat.subject() != null && Beats.isOn(beat, KitEvent.GROUP_CLEARED)) {
            placed.checkGroup(beat.subject(), checker);
        }
    }

    private static void refuse(Beat beat, String problem, Checker checker) {
        checker.error("badBeat", beat.id().source(), "the beat '" + beat.name() + "' " + problem);
    }

    private static void check(ObjectPages object, Checker checker) {
        checker.refer(NameKind.OBJECT, object.object());
        for (int i = 0; i < object.pages().size(); i++) {
            Page page = object.pages().get(i);
            checker.check(page.condition());
            checker.check(page.use());
            checker.refer(NameKind.DIALOGUE, page.says());
            int number = i + 1;
            IntStream.range(number, object.pages().size())
                    .filter(later -> demands(page.condition())
                            .containsAll(demands(object.pages().get(later).condition())))
                    .findFirst()
                    .ifPresent(later -> checker.warn(
                            "hiddenPage",
                            page.source(),
                            "page %d of '%s' is never in use, because page %d passes whenever it does"
                                    .formatted(number, object.object().value(), later + 1)));
        }
    }

    /** All that must hold for a condition to pass, in words. */
    private static List<String> demands(Condition condition) {
        return condition instanceof Condition.All all
                ? all.parts().stream().flatMap(part -> demands(part).stream()).toList()
                : List.of(condition.words());
    }
}
