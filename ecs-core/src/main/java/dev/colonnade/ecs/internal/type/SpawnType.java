package dev.colonnade.ecs.internal.type;

import dev.colonnade.ecs.Spawn;
import dev.colonnade.ecs.internal.value.Leaf;
import java.util.List;

/** The fields that an entity class's generated {@link Spawn} can give, as they were when it was compiled. */
public final class SpawnType {
    private final Class<?> entityClass;
    private final List<ComponentType> fields;
    private final List<Leaf> leaves;

    public SpawnType(Class<?> entityClass, ComponentType... fields) {
        this.entityClass = entityClass;
        this.fields = List.of(fields);
        leaves = this.fields.stream().flatMap(field -> field.leaves().stream()).toList();
    }

    public Class<?> entityClass() {
        return entityClass;
    }

    public List<ComponentType> fields() {
        return fields;
    }

    /** The leaves of all the fields, in order. */
    public List<Leaf> leaves() {
        return leaves;
    }
}
