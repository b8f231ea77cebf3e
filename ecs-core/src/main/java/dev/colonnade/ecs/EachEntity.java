package dev.colonnade.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares a static method as a system that is called for each matching entity, on all cores.
 *
 * <p>Its {@code View} and {@code Ref} parameters say which components an entity must have, and which of them are
 * written. One marked {@code @Nullable} is optional. They are valid only during the call. It may also take the entity's
 * handle as a {@code long}, and its {@link GameRandom}.
 *
 * <p>Any system may take {@link Step}, {@link Entities}, {@link Commands}, a component's {@code Lookup} or
 * {@code Commands}, a resource's {@code View} or {@code Reduction}, and a service that it {@link Reads}.
 */
@Documented
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.METHOD)
public @interface EachEntity {}
