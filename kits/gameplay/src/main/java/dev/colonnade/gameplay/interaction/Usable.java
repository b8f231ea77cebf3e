package dev.colonnade.gameplay.interaction;

import dev.colonnade.ecs.Component;
import dev.colonnade.gameplay.entity.Interactive;

/**
 * An {@link Interactive} object can be used while it has this. Add it to let a used-up object be used again.
 *
 * @param readyInSeconds the seconds that are left of its cooldown
 */
@Component
public record Usable(float readyInSeconds) {}
