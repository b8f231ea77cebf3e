package dev.colonnade.ecs.behavior;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a behavior's hook that runs first of all for a spawned entity, and again after every restore. It is the place to
 * build transient fields. Since a restore must not change the game, it cannot spawn, despawn, emit or use the generator,
 * and anything else that it writes must follow from the entity's state.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface OnStateReady {}
