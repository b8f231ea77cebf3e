package dev.colonnade.ecs.internal.type;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says which revision of the internal packages a generated type was compiled against. The compiler copies the constant into the
 * game's classes, so the engine can refuse those of another revision before any of their code runs.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Revision {
    /** Raise it in each release that changes the generated code, or what that calls. */
    int CURRENT = 1;

    int value();
}
