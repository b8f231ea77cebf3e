package dev.colonnade.render;

import dev.colonnade.ecs.Component;

/** The layers that an entity is on, a bit for each. A view draws what is on any of its own. All else is on the first. */
@Component
public record Layers(int mask) {
    public static final Layers DEFAULTS = new Layers(1);

    /** The mask of a view that sees everything. */
    public static final int ALL = -1;
}
