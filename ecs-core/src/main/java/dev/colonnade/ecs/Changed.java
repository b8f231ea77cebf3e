package dev.colonnade.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Limits a system or a {@link Query} parameter to entities that have all these components, at least one of which was
 * written since the system last ran. A system does not see its own direct writes.
 *
 * <p>Changes are tracked by chunk, so a changed entity's neighbours match too, and an entity that comes, goes or gets
 * another parent changes its whole chunk. Use it to skip work that would change nothing, not to count events.
 */
@Documented
@Retention(RetentionPolicy.SOURCE)
@Target({ElementType.METHOD, ElementType.PARAMETER})
public @interface Changed {
    Class<? extends Record>[] value();
}
