package dev.colonnade.ecs.internal.saved;

import dev.colonnade.ecs.SaveException;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** All that a snapshot holds, by name. Immutable. */
public record SavedWorld(
        String name, Time time, Population population, SavedRows resources, Pending pending, SavedServices services) {
    private static final long MAX_COUNTER = 1L << 62;

    /**
     * The counters.
     *
     * @param mark the change clock's
     * @param started the serial below which entities have had their first step
     */
    public record Time(long tick, long seed, long random, long mark, long started) {}

    /** The entities. */
    public record Population(SavedIdentities identities, List<SavedTable> tables, SavedRelations relations) {}

    /** What waits for the next step. */
    public record Pending(SavedQueue queue, SavedQueue inbox, List<SavedSystem> systems) {
        Stream<SavedQueue> queues() {
            return Stream.concat(
                    Stream.of(queue, inbox), systems.stream().flatMap(system -> system.mail().values().stream()));
        }
    }

    public SavedIds ids() {
        return new SavedIds(name, population.identities());
    }

    public SavedWorld with(SavedServices others) {
        return new SavedWorld(name, time, population, resources, pending, others);
    }

    /** Returns this, unless its parts contradict one another. Whatever passes is safe to load. */
    SavedWorld checked() {
        if (time.tick() < 0 || time.tick() > MAX_COUNTER || time.mark() < 1 || time.mark() > MAX_COUNTER) {
            throw new SaveException("the tick %d or the mark %d is out of range".formatted(time.tick(), time.mark()));
        } else if (resources.count() != 1) {
            throw new SaveException("the resources have " + resources.count() + " rows");
        }
        population.identities().check();
        SavedIds ids = ids();
        checkTables(ids);
        population.relations().check(ids, population.identities().slotCount());
        resources.check();
        pending.queues().forEach(SavedQueue::check);
        for (SavedSystem system : pending.systems()) {
            system.mail().forEach((type, queue) -> {
                if (!Set.of(type).containsAll(queue.payloads().keySet())) {
                    throw new SaveException("%s has other events among its '%s'".formatted(system.name(), type));
                }
            });
        }
        return this;
    }

    private void checkTables(SavedIds ids) {
        BitSet placed = new BitSet();
        for (SavedTable table : population.tables()) {
            for (int slot : table.slots()) {
                if (!ids.isUsed(slot) || placed.get(slot)) {
                    throw new SaveException("a row of " + table.className() + " has no entity of its own");
                }
                placed.set(slot);
            }
            try {
                if (table.rows().count() != table.slots().length) {
                    throw new SaveException("its rows are not as many as its entities");
                }
                table.rows().check();
            } catch (SaveException e) {
                throw e.in(table.className());
            }
        }
        if (placed.cardinality() != population.identities().handles().length) {
            throw new SaveException("an entity has no row");
        }
    }
}
