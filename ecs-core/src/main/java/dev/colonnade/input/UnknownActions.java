package dev.colonnade.input;

import dev.colonnade.ecs.internal.event.Typos;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Warns once of each name that is polled and looks like a slip for a declared action. Any other may be an action that this
 * host does not bind.
 */
final class UnknownActions {
    private static final System.Logger LOG = System.getLogger(InputRouter.class.getName());

    private final Set<String> declared;
    private final Set<String> checked = ConcurrentHashMap.newKeySet();

    /** {@code declared} is a live view, which does not change during a step. */
    UnknownActions(Set<String> declared) {
        this.declared = declared;
    }

    /** Called by a step's systems too, on any thread. */
    void notePoll(String action) {
        if (!declared.contains(action)
                && !checked.contains(action)
                && checked.size() < InputConfig.MAX_ITEMS
                && checked.add(action)) {
            warnIfSlip(action);
        }
    }

    private void warnIfSlip(String action) {
        declared.stream()
                .filter(name -> Typos.isSlipFor(action, name))
                .findFirst()
                .ifPresent(name -> LOG.log(
                        System.Logger.Level.WARNING,
                        "The action '%s' is polled, but is neither bound nor declared. Did you mean '%s'?"
                                .formatted(action, name)));
    }
}
