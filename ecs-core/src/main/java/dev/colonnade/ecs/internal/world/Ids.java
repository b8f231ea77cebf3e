package dev.colonnade.ecs.internal.world;

import dev.colonnade.ecs.internal.saved.SavedIdentities;
import dev.colonnade.storage.internal.Image;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.agrona.collections.Long2ObjectHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Entities' IDs. One is minted from the serial number unless the spawn gave it.
 *
 * <p>A minted ID is retired when its number was minted and no entity has it, which takes no memory. A given
 * one is remembered for good. If it looks like one that is yet to be minted, the counter passes over that number.
 */
public final class Ids {
    /** The serial of an ID that is free again, and only keeps its number from being minted. */
    private static final long FORGOTTEN = 0;

    private static final long NOT_MINTED = -1;

    /** A link in the list of given IDs, newest first. Snapshots share the list, so they need not copy it. */
    private static final class Given {
        final String id;
        final long serial;
        final @Nullable Given older;

        Given(String id, long serial, @Nullable Given older) {
            this.id = id;
            this.serial = serial;
            this.older = older;
        }
    }

    /** The serials below {@code firstOwn} were minted by an earlier simulation, and only {@code inherited} came over. */
    @SuppressWarnings("ArrayRecordComponent") // It is never changed or compared.
    private record Ledger(@Nullable Given newest, long firstOwn, long[] inherited) {}

    private final String prefix;
    private final SpawnLog log;
    private final Map<String, Long> serialById = new HashMap<>();
    private final Long2ObjectHashMap<String> idBySerial = new Long2ObjectHashMap<>();
    private final NavigableSet<Long> taken = new TreeSet<>();
    private long nextTaken = Long.MAX_VALUE;
    private Ledger ledger;

    Ids(String simulationName, SpawnLog log) {
        prefix = simulationName + "-";
        this.log = log;
        ledger = new Ledger(null, log.nextSerial(), new long[0]);
    }

    /** The ID of a serial, whether its entity is alive or not. */
    public String idOf(long serial) {
        String given = givenTo(serial);
        return given == null ? prefix + serial : given;
    }

    @Nullable
    String givenTo(long serial) {
        return idBySerial.isEmpty() ? null : idBySerial.get(serial);
    }

    /** The slot of the live entity with an ID, or {@link SpawnLog#NO_SLOT}. */
    int slotOf(String id) {
        Long given = serialById.get(id);
        if (given != null) {
            return log.slotOf(given);
        }
        long serial = numberOf(id);
        return serial == NOT_MINTED || givenTo(serial) != null ? SpawnLog.NO_SLOT : log.slotOf(serial);
    }

    boolean isFree(String id) {
        return slotOf(id) == SpawnLog.NO_SLOT && !isRetired(id);
    }

    void checkFree(String id) {
        if (id.isBlank()) {
            throw new IllegalArgumentException("An entity's ID cannot be blank. Give none to have one minted.");
        }
        if (slotOf(id) != SpawnLog.NO_SLOT) {
            throw new IllegalArgumentException("The ID '" + id + "' is in use. Give another, or none.");
        }
        if (isRetired(id)) {
            throw new IllegalArgumentException(
                    "The ID '" + id + "' is retired, and cannot be used again in this"
                            + " simulation. Give another. Outside levels, you can also spawn into one made by buildFromSnapshot.");
        }
    }

    void give(String id, long serial) {
        Given given = new Given(id, serial, ledger.newest());
        ledger = new Ledger(given, ledger.firstOwn(), ledger.inherited());
        index(given);
    }

    /** Moves the counter past the numbers that given IDs have taken. */
    void skipTaken() {
        while (log.nextSerial() == nextTaken) {
            log.skipSerial();
            findNextTaken();
        }
    }

    /** Frees the IDs of all dead entities, as a simulation that was built from a snapshot starts. */
    public void forgetRetired() {
        Given kept = null;
        for (var entry : new TreeMap<>(serialById).entrySet()) {
            if (log.slotOf(entry.getValue()) != SpawnLog.NO_SLOT) {
                kept = new Given(entry.getKey(), entry.getValue(), kept);
            } else if (numberOf(entry.getKey()) >= log.nextSerial()) {
                kept = new Given(entry.getKey(), FORGOTTEN, kept);
            }
        }
        long[] inherited = IntStream.range(0, log.size())
                .filter(index -> log.slotAt(index) != SpawnLog.NO_SLOT)
                .mapToLong(log::serialAt)
                .filter(serial -> givenTo(serial) == null)
                .toArray();
        ledger = new Ledger(kept, log.nextSerial(), inherited);
        reindex();
    }

    void save(Image image) {
        image.writeObject(ledger);
    }

    /** Comes after the log's. */
    void restore(Image.Reader image) {
        Ledger saved = image.readObject(Ledger.class);
        boolean same = saved.newest() == ledger.newest();
        ledger = saved;
        if (!same) {
            reindex();
        }
        findNextTaken();
    }

    /** Oldest first. */
    List<SavedIdentities.GivenId> given() {
        List<SavedIdentities.GivenId> all = new ArrayList<>();
        for (Given given = ledger.newest(); given != null; given = given.older) {
            all.add(new SavedIdentities.GivenId(given.id, given.serial));
        }
        return List.copyOf(all.reversed());
    }

    long firstOwn() {
        return ledger.firstOwn();
    }

    long[] inherited() {
        return ledger.inherited();
    }

    /** Comes after the log's. */
    void adopt(SavedIdentities saved) {
        Given newest = null;
        for (SavedIdentities.GivenId given : saved.given()) {
            newest = new Given(given.id(), given.serial(), newest);
        }
        ledger = new Ledger(
                newest,
                saved.firstOwn(),
                LongStream.of(saved.inherited()).sorted().toArray());
        reindex();
    }

    private boolean isRetired(String id) {
        Long given = serialById.get(id);
        if (given != null) {
            return given != FORGOTTEN;
        }
        long number = numberOf(id);
        return number >= ledger.firstOwn()
                ? number < log.nextSerial() && givenTo(number) == null
                : Arrays.binarySearch(ledger.inherited(), number) >= 0;
    }

    private void reindex() {
        serialById.clear();
        idBySerial.clear();
        taken.clear();
        nextTaken = Long.MAX_VALUE;
        for (Given given = ledger.newest(); given != null; given = given.older) {
            if (!serialById.containsKey(given.id)) {
                index(given);
            }
        }
    }

    private void index(Given given) {
        serialById.put(given.id, given.serial);
        if (given.serial != FORGOTTEN) {
            idBySerial.put(given.serial, given.id);
        }
        long number = numberOf(given.id);
        if (number != NOT_MINTED) {
            taken.add(number);
            findNextTaken();
        }
    }

    private void findNextTaken() {
        Long next = taken.isEmpty() ? null : taken.ceiling(log.nextSerial());
        nextTaken = next == null ? Long.MAX_VALUE : next;
    }

    /** The number in an ID that is exactly as this simulation would mint it. */
    private long numberOf(String id) {
        if (!id.startsWith(prefix)) {
            return NOT_MINTED;
        }
        try {
            long number = Long.parseLong(id, prefix.length(), id.length(), 10);
            return number > 0 && id.equals(prefix + number) ? number : NOT_MINTED;
        } catch (NumberFormatException notANumber) {
            return NOT_MINTED;
        }
    }
}
