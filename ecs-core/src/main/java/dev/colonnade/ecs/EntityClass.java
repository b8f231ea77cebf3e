package dev.colonnade.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares an interface as a kind of entity. Its entities always have these components and those of the entity classes
 * that it extends. A constant whose type is one of them sets the value that its entities start with.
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

    Class<? extends Record>[] components() default {};
}
