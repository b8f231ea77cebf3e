package dev.colonnade.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares a static method as a system that is called for each chunk of up to 1,024 matching entities, on all cores.
 * This is the way to SIMD.
 *
 * <p>Its {@code ColumnsView} and {@code Columns} parameters say which components an entity must have, and which of them
 * are written. One marked {@code @Nullable} is optional. They are valid only during the call. It may also take
 * {@link Rows}, and what {@linkplain EachEntity any system} may take.
 */
@Documented
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.METHOD)
public @interface EachChunk {}
