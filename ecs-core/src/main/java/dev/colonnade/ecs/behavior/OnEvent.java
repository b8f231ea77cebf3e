package dev.colonnade.ecs.behavior;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a behavior's hook that hears an event, whose generated {@code View} it takes. It runs for broadcasts and for events
 * sent to its entity. If it returns {@code true}, the entity's later hooks do not hear that event.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface OnEvent {
    /**
     * A pattern such as {@code action:*}, for a hook that takes an {@code EventView} and hears all that match. A prefix that has
     * matched nothing is warned of when it misses an event by one slip.
     */
    String value() default "";
}
