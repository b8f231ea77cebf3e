package dev.colonnade.input;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A router's contexts, and which of them are active. */
final class Contexts {
    /** One context. */
    static final class State {
        private final InputContext context;
        private boolean active;

        private State(InputContext context) {
            this.context = context;
            active = context.name().equals(InputContext.DEFAULT);
        }

        boolean isActive() {
            return active;
        }
    }

    private final Map<String, State> byName = new LinkedHashMap<>();
    private @Nullable State lastExclusive;

    Contexts() {
        declare(InputContext.stacking(InputContext.DEFAULT));
    }

    /** Does nothing for a name that is declared. */
    void declare(InputContext context) {
        byName.putIfAbsent(context.name(), new State(context));
    }

    @Nullable
    InputContext find(String name) {
        State state = byName.get(name);
        return state == null ? null : state.context;
    }

    /** All but the default one. */
    List<InputContext> declared() {
        return byName.values().stream().skip(1).map(state -> state.context).toList();
    }

    int count() {
        return byName.size() - 1;
    }

    State state(String name) {
        State state = byName.get(name);
        if (state == null) {
            throw new IllegalArgumentException(unknown(name));
        }
        return state;
    }

    String unknown(String name) {
        List<String> some = byName.keySet().stream().limit(20).toList();
        return "There is no context '%s'. Declare it first, or name one of %s.".formatted(name, some);
    }

    /** Returns whether that is a change. */
    boolean setActive(String name, boolean active) {
        State state = state(name);
        if (state.active == active) {
            return false;
        }
        Checks.require(!name.equals(InputContext.DEFAULT), "The default context is always active");
        if (active && state.context.isExclusive()) {
            if (lastExclusive != null) {
                lastExclusive.active = false;
            }
            lastExclusive = state;
        }
        state.active = active;
        return true;
    }
}
