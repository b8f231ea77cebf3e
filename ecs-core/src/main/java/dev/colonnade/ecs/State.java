package dev.colonnade.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares a record as a slice of an entity's state. Its fields lie flat in the entity's bag, so two slices that declare
 * one name share that field, and must give it one type. A field that has the name and type of a {@link Component} is that
 * component. Types and {@code DEFAULTS} follow the rules of a component, and so do the generated types.
 *
 * <p>An entity has a slice if one of its class's behaviors uses it, or if its class lists it among its components.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface State {}
