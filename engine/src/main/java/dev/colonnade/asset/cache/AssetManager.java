package dev.colonnade.asset.cache;

import dev.colonnade.asset.Asset;
import dev.colonnade.asset.AssetRoots;
import dev.colonnade.ecs.event.Emitter;
import dev.colonnade.simulation.EventBus;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A game's one cache of models and files. Loading goes through a {@linkplain #openScope scope}, and a file stays cached while
 * any open scope holds it. Safe on any thread.
 *
 * {@snippet :
 * try (AssetScope assets = engine.assets().openScope()) {
 *     assets.preload(List.of("props.glb", "hum.ogg"));
 *     Mesh barrel = assets.mesh("props.glb#barrel");
 * }
 * }
 */
public final class AssetManager {
    private final AssetRoots roots;
    private final @Nullable EventBus bus;
    private final Executor home;
    private final Map<Entry.Key, Entry> entries = new HashMap<>();

    /** A cache that emits no events, and whose futures complete on the threads that load. */
    public AssetManager(AssetRoots roots) {
        this.roots = roots;
        bus = null;
        home = Runnable::run;
    }

    /**
     * A cache that emits {@link AssetEvents}.
     *
     * @param busThread runs tasks in order on the bus's thread, between steps. Futures complete there too.
     */
    public AssetManager(AssetRoots roots, EventBus bus, Executor busThread) {
        this.roots = roots;
        this.bus = bus;
        home = busThread;
    }

    public AssetRoots roots() {
        return roots;
    }

    /** A new holder of assets, which the caller must close. */
    public AssetScope openScope() {
        return new AssetScope(this);
    }

    /** The paths that are loaded or loading, each with its number of references. It is a copy. */
    public synchronized SortedMap<String, Integer> references() {
        SortedMap<String, Integer> counts = new TreeMap<>();
        entries.forEach((key, entry) -> counts.merge(key.path(), entry.references, Integer::sum));
        return counts;
    }

    /**
     * Drops from the cache what was made from any of these files, as hot reload does. Its holders keep the old thing, and a new
     * scope reads the new one.
     *
     * @param files their {@linkplain Asset#path paths}
     */
    public synchronized void evict(Set<String> files) {
        entries.values().removeIf(entry -> entry.inputs.dependsOn(files));
    }

    synchronized Entry retain(Entry.Key key) {
        Entry entry = entries.get(key);
        if (entry == null || entry.hasFailed()) {
            entry = new Entry(key, openScope());
            entries.put(key, entry);
        }
        entry.references++;
        return entry;
    }

    void release(Entry entry) {
        synchronized (this) {
            if (--entry.references > 0) {
                return;
            }
            entries.remove(entry.key, entry);
        }
        entry.discard();
    }

    Executor home() {
        return home;
    }

    /** Emits for the subscribers alone, on the bus's thread. */
    <T extends Emitter> void emit(Class<T> emitter, Consumer<T> event) {
        EventBus target = bus;
        if (target != null) {
            home.execute(() -> event.accept(target.subscriberEmitter(emitter)));
        }
    }
}
