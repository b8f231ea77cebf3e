package dev.colonnade.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a field that holds any Java object, such as a host's sprite. It starts as null, is not hashed or saved, and is null
 * again after a restore, so build it in a behavior's {@code @OnStateReady}. It must not affect the rest of the state.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.RECORD_COMPONENT, ElementType.METHOD})
public @interface Transient {}
