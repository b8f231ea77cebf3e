package dev.colonnade.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares a static method as a system that is called once a step, on the simulation's thread.
 *
 * <p>Only this kind of system writes directly to what is not its own row. Beside what {@linkplain EachEntity any
 * system} may take, it may take {@link Query} parameters, a component's {@code Editor}, a resource's {@code Ref}, a
 * service that it {@link Writes}, and the simulation's {@link GameRandom}.
 */
@Documented
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.METHOD)
public @interface EachStep {}
