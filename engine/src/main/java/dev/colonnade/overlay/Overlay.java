package dev.colonnade.overlay;

import dev.colonnade.ecs.event.Subscription;

/** The painters of what lies over a game's picture. It belongs to the thread that made it. */
public interface Overlay {

    /** Adds a painter of order 0, until the result is closed. */
    Subscription add(Painter painter);

    /** Adds a painter over those of a lower or equal order. One that is added while painting starts with the next frame. */
    Subscription add(int order, Painter painter);
}
