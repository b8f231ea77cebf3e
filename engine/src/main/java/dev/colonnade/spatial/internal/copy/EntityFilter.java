package dev.colonnade.spatial.internal.copy;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.spatial.internal.base.Capacity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** Which entities a search or a ray may find. It asks the simulation, so it knows of changes earlier in the step. */
public final class EntityFilter {
    private final SceneCopies<?> scene;
    private final List<String> tags = new ArrayList<>();
    private final List<Class<?>> classes = new ArrayList<>();
    private long[] excluded = new long[2];
    private int excludedCount;

    public EntityFilter(SceneCopies<?> scene) {
        this.scene = scene;
    }

    public void clear() {
        tags.clear();
        classes.clear();
        excludedCount = 0;
    }

    public void requireTag(String tag) {
        tags.add(Objects.requireNonNull(tag, "tag"));
    }

    public void requireClass(Class<?> entityClass) {
        if (!entityClass.isAnnotationPresent(EntityClass.class)) {
            throw new IllegalArgumentException(
                    "Cannot filter by " + entityClass.getName() + ", which is not an @EntityClass");
        }
        classes.add(entityClass);
    }

    public void exclude(long entity) {
        if (excludedCount == excluded.length) {
            excluded = Arrays.copyOf(excluded, Capacity.atLeast(excludedCount));
        }
        excluded[excludedCount++] = entity;
    }

    public boolean accepts(long entity) {
        for (int i = 0; i < excludedCount; i++) {
            if (excluded[i] == entity) {
                return false;
            }
        }
        Entities entities = scene.simulation();
        return entities.isAlive(entity) && ((tags.isEmpty() && classes.isEmpty()) || matches(entities, entity));
    }

    /** The rule for every tie. Both must be alive. */
    public boolean isOlder(long first, long second) {
        Entities entities = scene.simulation();
        return entities.serial(first) < entities.serial(second);
    }

    private boolean matches(Entities entities, long entity) {
        for (int i = 0; i < classes.size(); i++) {
            if (!classes.get(i).isAssignableFrom(entities.classOf(entity))) {
                return false;
            }
        }
        for (int i = 0; i < tags.size(); i++) {
            if (!entities.hasTag(entity, tags.get(i))) {
                return false;
            }
        }
        return true;
    }
}
