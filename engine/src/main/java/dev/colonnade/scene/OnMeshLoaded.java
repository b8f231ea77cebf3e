package dev.colonnade.scene;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a behavior's hook that runs once, in the step after its entity's spawn and before any update hook. That holds
 * however long the load takes, and with no renderer too. {@link EntityMeshes#meshOf} gives the mesh, and waits if it must.
 * It does not run again for a restored or loaded entity, so build transient fields in {@code @OnStateReady}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface OnMeshLoaded {}
