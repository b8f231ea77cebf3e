package dev.colonnade.world.internal.weather;

import dev.colonnade.ecs.Resource;
import java.util.List;

/**
 * The lightning.
 *
 * @param pending those whose thunder is still to come, oldest first
 * @param dueTick the first step in which one of them has an event
 * @param latest the last that struck, for the picture and the sound
 */
@Resource
public record LightningStrokes(List<Stroke> pending, long dueTick, Stroke latest) {
    static final long NEVER = Long.MAX_VALUE;
    static final LightningStrokes DEFAULTS = new LightningStrokes(List.of(), NEVER, new Stroke(0, 0, 0, NEVER, 0));

    /**
     * One stroke, at an absolute place.
     *
     * @param tick the step in which it struck, or {@link #NEVER} if it has only been called for
     * @param distance from the listener when it struck
     */
    public record Stroke(double x, double y, double z, long tick, float distance) {}
}
