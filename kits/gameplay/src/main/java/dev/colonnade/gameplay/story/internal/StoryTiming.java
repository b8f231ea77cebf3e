package dev.colonnade.gameplay.story.internal;

import dev.colonnade.ecs.Step;
import dev.colonnade.simulation.Simulation;

/** The story's times, in steps. */
public final class StoryTiming {
    private StoryTiming() {}

    private static final float MEASURE_SECONDS = 0.5f;

    /** Whether this is one of the steps, two a second, in which to look for what changes with no event. */
    public static boolean isTimeToMeasure(Step step) {
        return step.tick() % steps(MEASURE_SECONDS, step) == 0;
    }

    /** The same of the step that comes next. */
    public static boolean isTimeToMeasure(Simulation idle) {
        return idle.tick() % steps(MEASURE_SECONDS, (float) idle.stepSeconds()) == 0;
    }

    static long steps(float seconds, Step step) {
        return steps(seconds, step.dt());
    }

    private static long steps(float seconds, float dt) {
        return Math.max(1, Math.round((double) seconds / dt));
    }
}
