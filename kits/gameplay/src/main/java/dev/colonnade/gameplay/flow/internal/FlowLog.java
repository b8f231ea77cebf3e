package dev.colonnade.gameplay.flow.internal;

import dev.colonnade.gameplay.flow.FlowChange;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;

/** The last changes of slot. */
final class FlowLog {
    private static final int ENTRIES = 40;

    private final Deque<FlowChange> changes = new ArrayDeque<>();

    void add(FlowChange change) {
        if (changes.size() == ENTRIES) {
            changes.removeFirst();
        }
        changes.add(change);
    }

    List<FlowChange> list() {
        return List.copyOf(changes);
    }

    /** One a line, for the console. */
    String text() {
        return changes.stream().map(FlowChange::toString).collect(Collectors.joining("\n"));
    }
}
