package dev.colonnade.ecs.behavior;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares an interface whose methods are operations that a behavior calls on its own entity, by taking the interface as a
 * parameter. An entity class with that behavior compiles only if its behaviors provide them all, with the same types.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Requires {}
