package dev.colonnade.ecs.internal.world;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.Resource;
import dev.colonnade.storage.ComponentStore;
import dev.colonnade.storage.Storage;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The component and resource types that a world has met. Each gets its columns when it is first named. */
public final class Records {
    private final Storage storage;
    private final IdentityHashMap<Class<?>, StoredRecord> byClass = new IdentityHashMap<>();
    private final Map<String, StoredRecord> byName = new HashMap<>();
    private final List<@Nullable StoredRecord> byId = new ArrayList<>();

    Records(Storage storage) {
        this.storage = storage;
    }

    public StoredRecord component(Class<?> recordClass) {
        StoredRecord known = byClass.get(recordClass);
        return known != null && !known.isResource() ? known : define(recordClass, Component.class);
    }

    public StoredRecord byId(int id) {
        StoredRecord found = byId.get(id);
        if (found == null) {
            throw new IllegalArgumentException("No record has the id " + id);
        }
        return found;
    }

    /** The record behind a store, or null for the engine's own bookkeeping. */
    @Nullable
    StoredRecord of(ComponentStore store) {
        return byName.get(store.layout().name());
    }

    @Nullable
    StoredRecord find(Class<?> recordClass) {
        return byClass.get(recordClass);
    }

    StoredRecord resource(Class<?> recordClass) {
        StoredRecord known = byClass.get(recordClass);
        return known != null && known.isResource() ? known : define(recordClass, Resource.class);
    }

    private StoredRecord define(Class<?> recordClass, Class<? extends Annotation> expected) {
        if (!recordClass.isAnnotationPresent(expected)) {
            throw new IllegalArgumentException(
                    recordClass.getName() + " is not a record marked @" + expected.getSimpleName());
        }
        var type = (RecordType<?>) GeneratedClasses.constant(
                recordClass, recordClass.getSimpleName() + "Type", "TYPE", "it compiled without errors");
        StoredRecord namesake = byName.get(type.layout().name());
        if (namesake != null) {
            throw new IllegalArgumentException("%s and %s are both named '%s'. Rename one: @%s(\"otherName\")."
                    .formatted(
                            namesake.type().recordClass().getName(),
                            recordClass.getName(),
                            type.layout().name(),
                            expected.getSimpleName()));
        }
        StoredRecord stored = new StoredRecord(type, storage.define(type.layout()));
        byClass.put(recordClass, stored);
        byName.put(type.layout().name(), stored);
        while (byId.size() < stored.id()) {
            byId.add(null);
        }
        byId.add(stored);
        return stored;
    }
}
