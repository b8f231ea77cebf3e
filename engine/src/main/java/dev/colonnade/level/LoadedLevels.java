package dev.colonnade.level;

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
    private final SortedMap<String, Level> byName = new TreeMap<>();
    private @Nullable Level current;

    LoadedLevels(LevelHost host) {
        this.host = host;
    }

    List<Level> all() {
        return List.copyOf(byName.values());
    }

    @Nullable
    Level find(String name) {
        return byName.get(name);
    }

    boolean contains(Level level) {
        return level.equals(byName.get(level.name()));
    }

    @Nullable
    Level current() {
        return current;
    }

    @Nullable
    String currentName() {
        return current == null ? null : current.name();
    }

    /** It takes the place of any level of the same name, which the caller must {@link #retire}. */
    void add(Level level) {
        byName.put(level.name(), level);
    }

    /** Returns the levels that were there. The caller must {@link #retire} them, and make another current. */
    List<Level> replaceAll(List<Level> levels) {
        List<Level> former = all();
        byName.clear();
        levels.forEach(this::add);
        return former;
    }

    /** Runs no hook. */
    void setCurrent(@Nullable Level level) {
        host.bind(level == null ? null : level.simulation());
        current = level;
    }

    /** Deactivates the current level. If the request then fails, that is current and active again, unless it is gone. */
    void deactivate(Request<?> request) {
        Level former = current;
        if (former != null) {
            former.onDeactivate();
        }
        request.onFailure(_ -> activate(former != null && contains(former) ? former : null));
        if (former != null) {
            List.copyOf(beforeLeave).forEach(hook -> hook.accept(former));
        }
    }

    void activate(@Nullable Level level) {
        setCurrent(level);
        if (level != null) {
            level.onActivate();
        }
    }

    /** Forgets a level, also if its hook throws. Its simulation stays readable until the request ends. */
    void unload(Level level, Request<?> request) {
        forget(level);
        level.unload(request);
    }

    /** Forgets all levels, and {@linkplain #retire retires} each. */
    void unloadAll(Request<?> request) {
        for (Level level : all()) {
            forget(level);
            retire(level, request);
        }
    }

    /** Unloads a level that is not among these any more. A hook that throws stops nothing, and is only logged. */
    static void retire(Level level, Request<?> request) {
        try {
            level.unload(request);
        } catch (RuntimeException e) {
            LOG.log(
                    System.Logger.Level.ERROR,
                    "The level '" + level.name() + "' failed to unload cleanly: " + LevelReporter.describe(e),
                    e);
        }
    }

    private void forget(Level level) {
        if (level.equals(current)) {
            setCurrent(null);
        }
        byName.remove(level.name());
    }
}
