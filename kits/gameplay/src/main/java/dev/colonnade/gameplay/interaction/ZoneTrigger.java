package dev.colonnade.gameplay.interaction;

import dev.colonnade.ecs.Component;
import dev.colonnade.gameplay.actor.Extent;
import dev.colonnade.scene.Vector3;

/**
 * A volume with scripts, whose actor is the one that comes or goes. The volume is the first of {@code trigger}, {@code radius}
 * and {@code size} that is given, or else the entity's {@link Extent}.
 *
 * @param trigger the name of one of the level's triggers; it is read at the spawn
 * @param radius of a ball around the entity's origin, in metres
 * @param size of a box around that, which turns and scales with the entity
 * @param onEnter the name of a script, or empty; and so for {@code onLeave}
 */
@Component
public record ZoneTrigger(String trigger, float radius, Vector3 size, Who who, String onEnter, String onLeave) {
    public static final ZoneTrigger DEFAULTS = new ZoneTrigger("", 0, Vector3.ZERO, Who.PLAYERS, "", "");

    /** Whom a zone notices, if they are alive and not inert. */
    public enum Who {
        PLAYERS,
        /** Players, characters, agents and dynamic bodies. */
        ANYONE
    }
}
