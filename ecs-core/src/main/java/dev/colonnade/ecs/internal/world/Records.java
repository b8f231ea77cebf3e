package dev.colonnade.ecs.internal.world;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.Resource;
import dev.colonnade.ecs.State;
import dev.colonnade.ecs.internal.type.ComponentType;
import dev.colonnade.ecs.internal.type.RecordType;
import dev.colonnade.ecs.internal.value.Values;
import dev.colonnade.storage.internal.ComponentStore;
import dev.colonnade.storage.internal.Storage;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The records and components that a world has met. Each gets its columns when it is first named. */
public final class Records {
    private final Storage storage;
    private final Values values;
    private final IdentityHashMap<Class<?>, StoredRecord> onEntities = new IdentityHashMap<>();
    private final IdentityHashMap<Class<?>, StoredRecord> resources = new IdentityHashMap<>();
    private final List<StoredRecord> byId = new ArrayList<>();
    private final Map<String, ComponentType> declaredAddable = new HashMap<>();
    private final Map<String, StoredComponent> byStoreName = new HashMap<>();

    Records(Storage storage, Values values) {
        this.storage = storage;
        this.values = values;
    }

    /** A component or a state. */
    public StoredRecord of(Class<?> recordClass) {
        StoredRecord known = onEntities.get(recordClass);
        if (known == null) {
            known = define(recordClass, recordClass.isAnnotationPresent(State.class) ? State.class : Component.class);
            onEntities.put(recordClass, known);
        }
        return known;
    }

    public StoredRecord byId(int id) {
        return byId.get(id);
    }

    /** Fields of one name and shape are one component, whichever states declare them. */
    public StoredComponent component(ComponentType type) {
        StoredComponent known = byStoreName.get(type.layout().name());
        if (known == null) {
            known = new StoredComponent(type, storage.define(type.layout()), values);
            byStoreName.put(type.layout().name(), known);
        } else if (known.type() != type && type.kind() != ComponentType.Kind.FIELD) {
            throw new IllegalArgumentException("%s and %s are both named '%s'. Rename one: @%s(\"otherName\")."
                    .formatted(
                            known,
                            type,
                            type.name(),
                            type.kind() == ComponentType.Kind.RESOURCE ? "Resource" : "Component"));
        }
        return known;
    }

    /** The component behind a store, or null for the engine's own bookkeeping. */
    public @Nullable StoredComponent behind(ComponentStore store) {
        return byStoreName.get(store.layout().name());
    }

    /** By name, those met so far that can be added to an entity. */
    public Map<String, ComponentType> addable() {
        Map<String, ComponentType> addable = new HashMap<>(declaredAddable);
        byStoreName.values().stream()
                .map(StoredComponent::type)
                .filter(type -> type.kind() != ComponentType.Kind.FIELD && type.kind() != ComponentType.Kind.RESOURCE)
                .forEach(type -> addable.put(type.name(), type));
        return addable;
    }

    /** Counts a component, or the fields of a state, among the {@link #addable}. */
    public void declareAddable(Class<?> recordClass) {
        of(recordClass).parts().forEach(part -> declaredAddable.put(part.type().name(), part.type()));
    }

    StoredRecord resource(Class<?> recordClass) {
        return resources.computeIfAbsent(recordClass, _ -> define(recordClass, Resource.class));
    }

    private StoredRecord define(Class<?> recordClass, Class<? extends Annotation> expected) {
        if (!recordClass.isAnnotationPresent(expected)) {
            throw new IllegalArgumentException(
                    recordClass.getName() + " is not a record marked @" + expected.getSimpleName());
        }
        RecordType<?> type = RecordType.of(recordClass, expected);
        StoredRecord stored = new StoredRecord(
                byId.size(), type, type.parts().stream().map(this::component).toList(), values);
        byId.add(stored);
        return stored;
    }
}
