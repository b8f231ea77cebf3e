package dev.colonnade.scene;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Has a {@link Pool} keep what is costly behind this class's despawned entities, and those of its subclasses. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Pooled {
    /** The most sets that the pool holds for one class. It is a cap, not a count to make ahead. */
    int size() default 1024;
}
