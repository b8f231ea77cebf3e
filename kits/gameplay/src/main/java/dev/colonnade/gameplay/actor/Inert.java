package dev.colonnade.gameplay.actor;

import dev.colonnade.ecs.Component;

/**
 * An object has this while it is hidden or turned off. It then does not block, and cannot be used, hit or entered. The verbs
 * {@code hideModel}, {@code showModel}, {@code turnOff} and {@code turnOn} add and remove it.
 *
 * @param underHidden whether it is a descendant of a hidden object
 */
@Component
public record Inert(boolean hidden, boolean turnedOff, boolean underHidden) {}
