package dev.colonnade.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares an interface as a kind of entity, which adds to the entity classes that it extends. A constant whose type is
 * one of its components or states, or its generated {@link Spawn}, sets values that its entities start with.
 *
 * {@snippet :
 * @EntityClass(components = {Position.class, Health.class})
 * interface Enemy {
 *     Health HEALTH = new Health(30);
 * }
 * }
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface EntityClass {
    /** The name in the registry and in level files. By default the interface's. */
    String name() default "";

    /** Components and states, beside those that its behaviors use. */
    Class<? extends Record>[] components() default {};

    /** Its behaviors, in the order in which they run, after those that it inherits. */
    Class<?>[] behaviors() default {};

    /** The tags that its entities start with. */
    String[] tags() default {};
}
