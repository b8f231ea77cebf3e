package dev.colonnade.animation.internal.play;

import dev.colonnade.animation.ClipEventEmitter;
import dev.colonnade.animation.internal.clip.Motion;
import dev.colonnade.animation.internal.clip.Take;
import java.util.List;

/** Emits the clip events that a step has passed: those after where it began, up to and including where it ended. */
final class Marks {
    private Marks() {}

    /**
     * @param take the one of the motion's that shows
     * @param moved from {@code from} to {@code to}, without wrapping
     * @param starting whether an event at the very beginning counts too
     */
    static void emit(
            long entity,
            Motion motion,
            int take,
            float from,
            float to,
            float moved,
            boolean starting,
            ClipEventEmitter events) {
        Take shown = motion.takes[take];
        List<Take.Mark> marks = shown.marks();
        // Times are negated to go backwards, so that one set of comparisons serves both ways.
        float way = moved < 0 ? -1 : 1;
        float begin = way * from * motion.stretch(take);
        float end = way * to * motion.stretch(take);
        int laps = motion.length == 0 ? 0 : Math.abs(Math.round((from + moved - to) / motion.length));
        for (int lap = 0; lap <= laps; lap++) {
            for (int i = 0; i < marks.size(); i++) {
                Take.Mark mark = marks.get(moved < 0 ? marks.size() - 1 - i : i);
                float at = way * mark.seconds();
                if ((lap > 0 || at > begin || (starting && at == begin)) && (lap < laps || at <= end)) {
                    events.emitTo(entity, entity, shown.key(), mark.kind(), mark.name(), mark.seconds());
                }
            }
        }
    }
}
