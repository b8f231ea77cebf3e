package dev.colonnade.ecs.event;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares a record as a type of event, whose fields are its payload and follow the rules of a component's. For an event
 * {@code Damage} the annotation processor generates:
 *
 * <ul>
 *   <li>{@code DamageEmitter}, which emits it;
 *   <li>{@code DamageView}, which a behavior's hook or a subscriber takes;
 *   <li>{@code DamageEvents}, through which a system reads all that were emitted since it last ran.
 * </ul>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Event {
    /** The type's name, such as {@code action:damage}. A subscription to {@code action:*} matches it. */
    String value();
}
