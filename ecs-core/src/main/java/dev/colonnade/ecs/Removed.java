package dev.colonnade.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a once-a-step system's {@link Query} list the entities that lost a component since the system last ran, by being
 * despawned too. Each is listed once, in the order in which they first lost it, and {@link Query#forEach} visits the dead.
 */
@Documented
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.PARAMETER)
public @interface Removed {
    Class<? extends Record> value();
}
