package dev.colonnade.ecs.behavior;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares a class as logic that entity classes compose. Its hooks run on the simulation's thread, for entities in spawn
 * order and for each entity's behaviors in the order of its class. Its objects are shared by many entities, so
 * it has no instance fields: what it keeps goes in a {@code @State} record.
 *
 * <p>A hook or {@link Op operation} asks for what it needs with its parameters:
 *
 * <ul>
 *   <li>the {@code View} or {@code Ref} of a state or component, which is its own entity's and which that entity then has;
 *   <li>{@link Self}, a {@link Requires} interface, and {@link StateMachine};
 *   <li>for other entities, a {@code Lookup}, a behavior's {@code Ops}, a {@code Query} and {@code SimulationView};
 *   <li>an event's {@code Emitter}, and an entity class's {@code Spawn}, which is empty at the start of each call;
 *   <li>{@code Step}, {@code GameRandom}, a resource's {@code View} or {@code Ref}, and a service that is marked {@code @Reads} or {@code @Writes}.
 * </ul>
 *
 * <p>A constant named {@code DEFAULTS} or {@code X_DEFAULTS} gives a state or component its starting value; a later behavior's wins. For a behavior
 * {@code Mortal} the annotation processor generates {@code MortalOps}, which calls its operations on any entity.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Behavior {
    /**
     * An enum, which makes this a state machine. The entity then has the field {@code currentState}, which starts as the
     * first constant unless a state record gives it a default, and the operation {@code transitionTo}.
     */
    Class<?> states() default void.class;
}
