package dev.colonnade.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says when a system runs. Without it, systems run every step in the order in which they were registered and declared.
 *
 * <p>A system's name is {@code Class.method}. Within its own class the method's name is enough.
 */
@Documented
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.METHOD)
public @interface Schedule {
    /** Systems that must run before this one. */
    String[] after() default {};

    /** Systems that must run after this one. */
    String[] before() default {};

    /** Whether it runs after all the systems that are not late. */
    boolean late() default false;

    /** Whether it runs at the very end, once entities have heard the step's events. They hear its own in the same step. */
    boolean afterEvents() default false;

    /** The interval in steps. It runs when the tick is a multiple of this, and its {@link Step#dt} is as long. */
    int every() default 1;

    /** Whether it is left out of the steps, and runs only when {@code simulation.systems().run} is called. */
    boolean onDemand() default false;
}
