package dev.colonnade.spawn;

import dev.colonnade.ecs.Component;

/**
 * How far a {@link GroupEntity} has got. The counts are brought up to date at the end of each step.
 *
 * @param running whether it spawns when a member is due. A parallel system starts and stops a group by writing this.
 * @param spawned all its members so far
 * @param defeated those that are gone, for whatever reason
 * @param cleared whether it is used up and all its members are gone
 */
@Component
public record GroupProgress(boolean running, int spawned, int alive, int defeated, boolean cleared) {}
