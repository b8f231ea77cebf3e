package dev.colonnade.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares a record as state that entities can have, under its own name. Its fields may be primitives, enums,
 * {@linkplain EntityRef entity references} and records; each one is stored as a column. They may also be strings, lists,
 * maps with string keys, primitive arrays and {@link Json}, which are copied in and out, and {@link Transient} objects. A
 * {@code static final} field named {@code DEFAULTS} gives the values that an entity starts with, which are otherwise zero
 * or empty.
 *
 * <p>For a component {@code Velocity}, the annotation processor generates:
 *
 * <table>
 *   <caption>Generated types</caption>
 *   <tr><th>Reaches</th><th>Read-only</th><th>Writable</th></tr>
 *   <tr><td>one entity</td><td>{@code VelocityView}</td><td>{@code VelocityRef}</td></tr>
 *   <tr><td>one chunk</td><td>{@code VelocityColumnsView}</td><td>{@code VelocityColumns}</td></tr>
 *   <tr><td>any entity, by handle</td><td>{@code VelocityLookup}</td><td>{@code VelocityEditor}</td></tr>
 *   <tr><td>any entity, after the system</td><td></td><td>{@code VelocityCommands}</td></tr>
 * </table>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Component {
    /** The component's name, unique in a simulation. By default the record's, with a lower-case first letter. */
    String value() default "";

    /** Whether it is computed from other state. A derived component is left out of the state hash. */
    boolean derived() default false;

    /** False leaves a derived component out of saves. It then starts from its defaults, and counts as changed. */
    boolean saved() default true;
}
