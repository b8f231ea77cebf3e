package dev.colonnade.gameplay.interaction;

import dev.colonnade.ecs.Component;

/**
 * What happens when a player uses an object. One that is spawned with a label or a script gets {@link Usable}.
 *
 * @param label what the prompt says
 * @param script the name of one, or empty
 * @param cooldown the seconds after a use in which it cannot be used
 */
@Component
public record Interactable(String label, String script, boolean once, float cooldown) {}
