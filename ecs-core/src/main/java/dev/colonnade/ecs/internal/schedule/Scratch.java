package dev.colonnade.ecs.internal.schedule;

import dev.colonnade.storage.internal.Chunk;
import dev.colonnade.storage.internal.Primitive;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** One thread's arrays for {@link Staging}. Its systems run one at a time, so they share them and keep them in cache. */
final class Scratch {
    private final Map<Primitive, List<Object>> arrays = new EnumMap<>(Primitive.class);
    private final Map<Primitive, Integer> claimed = new EnumMap<>(Primitive.class);

    /** Makes all the arrays available again, to another system. */
    void startSystem() {
        claimed.clear();
    }

    /** An array as long as a chunk, which the current system has not been given yet. */
    Object claim(Primitive type) {
        List<Object> ofType = arrays.computeIfAbsent(type, _ -> new ArrayList<>());
        int index = claimed.merge(type, 1, Integer::sum) - 1;
        if (index == ofType.size()) {
            ofType.add(Array.newInstance(Staging.layoutOf(type).carrier(), Chunk.CAPACITY));
        }
        return ofType.get(index);
    }
}
