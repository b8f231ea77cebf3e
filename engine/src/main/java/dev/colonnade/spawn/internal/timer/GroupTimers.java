package dev.colonnade.spawn.internal.timer;

import dev.colonnade.ecs.Component;
import java.util.List;

/**
 * When a group's members are due.
 *
 * @param steps since the group was made
 * @param pause the seconds until the interval allows another spawn
 * @param extra the spawns that it has been granted beyond its count, as replacements or further waves
 * @param returns the step of each replacement to come, earliest first
 * @param nextReturn the first of those, or zero; it is read in each step, which an array cannot be without garbage
 */
@Component
public record GroupTimers(long steps, double pause, int extra, List<Return> returns, long nextReturn) {
    public record Return(long step, int count) {}
}
