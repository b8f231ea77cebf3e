package dev.colonnade.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares a record as state that a simulation holds once, such as the score. Its fields follow the rules of a
 * {@link Component}.
 *
 * <p>For a resource {@code Score}, the annotation processor generates {@code ScoreView}, which any system can read;
 * {@code ScoreRef}, which a {@linkplain EachStep once-a-step} system can write; and {@code ScoreReduction}, through
 * which a parallel system adds to it or takes a minimum or maximum.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Resource {
    /** The resource's name, unique in a simulation. By default the record's, with a lower-case first letter. */
    String value() default "";
}
