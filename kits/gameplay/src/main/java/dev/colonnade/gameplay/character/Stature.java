package dev.colonnade.gameplay.character;

import dev.colonnade.ecs.Component;
import dev.colonnade.scene.Scale;

/**
 * How tall a character is.
 *
 * @param height in metres, from the bottom of its mesh at rest to the top. While it is above zero, each step keeps the entity's
 *     {@link Scale} uniform and to match.
 */
@Component
public record Stature(float height) {}
