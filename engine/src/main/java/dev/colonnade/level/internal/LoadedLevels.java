package dev.colonnade.level.internal;

import dev.colonnade.level.Level;
import dev.colonnade.level.LevelManager;
import dev.colonnade.level.internal.link.LoadFailures;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The levels that are loaded, and which of them the host runs. */
final class LoadedLevels {
    private static final System.Logger LOG = System.getLogger(LevelManager.class.getName());

    final List<Consumer<? super Level>> beforeLeave = new ArrayList<>();

    private final LevelHost host;
    private final SortedMap<String, LevelInstance> byName = new TreeMap<>();
    private @Nullable LevelInstance current;

    LoadedLevels(LevelHost host) {
        this.host = host;
    }

    List<LevelInstance> all() {
        return List.copyOf(byName.values());
    }

    @Nullable
    LevelInstance find(String name) {
        return byName.get(name);
    }

    boolean contains(LevelInstance level) {
        return level.equals(byName.get(level.name()));
    }

    @Nullable
    LevelInstance current() {
        return current;
    }

    @Nullable
    String currentName() {
        return current == null ? null : current.name();
    }

    /** It takes the place of any level of the same name, which the caller must {@link #retire}. */
    void add(LevelInstance level) {
        byName.put(level.name(), level);
    }

    /** Returns the levels that were there. The caller must {@link #retire} them, and make another current. */
    List<LevelInstance> replaceAll(List<LevelInstance> levels) {
        List<LevelInstance> former = all();
        byName.clear();
        levels.forEach(this::add);
        return former;
    }

    /** Runs no hook. */
    void setCurrent(@Nullable LevelInstance level) {
        host.bind(level == null ? null : level.simulation());
        current = level;
    }

    /** Deactivates the current level. If the request then fails, that is current and active again, unless it is gone. */
    void deactivate(Request<?> request) {
        LevelInstance former = current;
        if (former != null) {
            former.hooks().onDeactivate().run();
        }
        request.onFailure(_ -> activate(former != null && contains(former) ? former : null));
        if (former != null) {
            List.copyOf(beforeLeave).forEach(hook -> hook.accept(former.level()));
        }
    }

    void activate(@Nullable LevelInstance level) {
        setCurrent(level);
        if (level != null) {
            level.hooks().onActivate().run();
        }
    }

    /** Forgets a level, also if its hook throws. Its simulation stays readable until the request ends. */
    void unload(LevelInstance level, Request<?> request) {
        forget(level);
        level.unload(request);
    }

    /** Forgets all levels, and {@linkplain #retire retires} each. */
    void unloadAll(Request<?> request) {
        for (LevelInstance level : all()) {
            forget(level);
            retire(level, request);
        }
    }

    /** Unloads a level that is not among these any more. A hook that throws stops nothing, and is only logged. */
    static void retire(LevelInstance level, Request<?> request) {
        try {
            level.unload(request);
        } catch (RuntimeException e) {
            LOG.log(
                    System.Logger.Level.ERROR,
                    "The level '" + level.name() + "' failed to unload cleanly: " + LoadFailures.describe(e),
                    e);
        }
    }

    private void forget(LevelInstance level) {
        if (level.equals(current)) {
            setCurrent(null);
        }
        byName.remove(level.name());
    }
}
