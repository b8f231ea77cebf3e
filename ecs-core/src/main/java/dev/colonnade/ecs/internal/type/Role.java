package dev.colonnade.ecs.internal.type;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Says what a generated type is, so that it is recognised also when it comes from another jar. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Role {
    /** The record, behavior or entity class that it was generated for. */
    Class<?> of();

    /** Which of its generated types this is, such as {@code REF}. */
    String as();
}
