package dev.colonnade.ecs.behavior;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a behavior's method as an operation: a verb that others call on the entity, and that is answered at once. The
 * parameters that a hook could take are supplied, and the caller passes the rest. Its name is unique in an entity class.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Op {}
