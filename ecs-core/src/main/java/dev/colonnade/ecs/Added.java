package dev.colonnade.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a once-a-step system's {@link Query} list the entities that were given a component since the system last ran, by
 * being spawned too, and still have it. Each is listed once, in the order in which they first got it.
 */
@Documented
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.PARAMETER)
public @interface Added {
    Class<? extends Record> value();
}
