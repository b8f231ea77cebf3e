package dev.colonnade.simulation;

import dev.colonnade.fixture.Fixtures;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A service in which systems leave things for a test to find. */
final class Journal {
    private final List<Object> entries = new CopyOnWriteArrayList<>();

    void add(Object... more) {
        entries.addAll(List.of(more));
    }

    /** Returns the entries so far, and forgets them. */
    List<Object> drain() {
        List<Object> drained = List.copyOf(entries);
        entries.clear();
        return drained;
    }

    <T> T first(Class<T> type) {
        return entries.stream()
                .filter(type::isInstance)
                .map(type::cast)
                .findFirst()
                .orElseThrow();
    }

    /** A builder of simulations whose systems write to this journal. */
    SimulationBuilder builder(Class<?>... systems) {
        return Fixtures.builder(systems).service(Journal.class, this);
    }
}
