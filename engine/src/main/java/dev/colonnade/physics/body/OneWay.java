package dev.colonnade.physics.body;

import dev.colonnade.ecs.Component;

/**
 * Makes a body solid to a character only while that one's feet are as high as its highest point, so that it can be jumped through
 * from below and walked through from the side. Bodies and queries meet it as any other.
 *
 * @param margin how far below that point the feet may be, in metres
 */
@Component
public record OneWay(float margin) {
    public static final OneWay DEFAULTS = new OneWay(0.1f);
}
