package dev.colonnade.gameplay.actor;

import dev.colonnade.ecs.Component;
import dev.colonnade.scene.Vector3;

/** The box around an entity's mesh in its own axes, by which it is reached and hit. It is measured once, after the spawn. */
@Component
public record Extent(Vector3 center, Vector3 size) {
    /** That of an entity with no mesh. */
    public static final Extent DEFAULTS = new Extent(Vector3.ZERO, new Vector3(1, 1, 1));
}
