package dev.colonnade.ecs.internal.schedule;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.function.Predicate;

/** The components, resources and services that a system reads and writes. */
final class Access {
    private final Set<Object> read = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<Object> written = Collections.newSetFromMap(new IdentityHashMap<>());
    private boolean commands;
    private boolean operations;

    void addRead(Object subject) {
        read.add(subject);
    }

    void addWrite(Object subject) {
        written.add(subject);
    }

    boolean writes(Predicate<Object> subject) {
        return written.stream().anyMatch(subject);
    }

    void addCommands() {
        commands = true;
    }

    void addOperations() {
        operations = true;
    }

    /** Operations can read and write anything, so no other system may run meanwhile. */
    boolean hasOperations() {
        return operations;
    }

    /** Commands can change anything, so no later system may start before they are applied. */
    boolean hasCommands() {
        return commands;
    }

    boolean conflictsWith(Access other) {
        return operations
                || other.operations
                || !Collections.disjoint(written, other.written)
                || !Collections.disjoint(written, other.read)
                || !Collections.disjoint(read, other.written);
    }
}
