package dev.colonnade.ecs.internal.world;

import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.internal.saved.SavedIdentities;
import dev.colonnade.ecs.internal.type.Handles;
import dev.colonnade.storage.internal.Chunk;
import dev.colonnade.storage.internal.ComponentStore;
import dev.colonnade.storage.internal.Image;
import dev.colonnade.storage.internal.Storage;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Keeps handles, serial numbers and rows pointing at each other. A handle names a slot; the slot holds the row's
 * location and a place in the spawn log; and both the row and the log's entry name the slot.
 */
final class Identity {
    /** What a row names in place of a slot while it is a {@linkplain RowRemover gap}. */
    private static final int GAP = -1;

    private final ComponentStore slotColumn;
    private final SlotTable slots;
    private final SpawnLog log;
    private final Ids ids;
    private SlotWatch[] watches = {};
    private long changes;

    Identity(String name, Storage storage, World.Limits limits) {
        slotColumn = storage.define(new SlotLayout());
        slots = new SlotTable(storage.memory(), limits.slots(), limits.generation());
        log = new SpawnLog(storage.memory(), slots, limits.firstSerial());
        ids = new Ids(name, log);
    }

    Ids ids() {
        return ids;
    }

    SpawnLog log() {
        return log;
    }

    /** A count that rises when an entity comes or goes, or its row moves. It is no part of the state. */
    long changes() {
        return changes;
    }

    /** Tells a watch of the slots that have been used, and from now on of each that changes. */
    void watch(SlotWatch watch) {
        watches = Arrays.copyOf(watches, watches.length + 1);
        watches[watches.length - 1] = watch;
        watch.noteAll(slots.limitAfter(0));
    }

    void unwatch(SlotWatch watch) {
        watches = Arrays.stream(watches).filter(other -> !other.equals(watch)).toArray(SlotWatch[]::new);
    }

    ComponentStore slotColumn() {
        return slotColumn;
    }

    SlotTable slots() {
        return slots;
    }

    int liveCount() {
        return log.liveCount();
    }

    long nextSerial() {
        return log.nextSerial();
    }

    /** Makes sure that this many entities can be given identities. */
    void reserve(int count) {
        log.reserve(count);
        slots.reserve(count);
    }

    /** The least that {@link #reserve} would charge to the budget. */
    long bytesToReserve(int count) {
        return log.bytesToReserve(count) + slots.bytesToReserve(count);
    }

    /** Gives a new row its handle and serial number. */
    long assign(int location) {
        return assign(slotColumn.segment(Chunk.idOf(location)), location);
    }

    /** Gives identities to a chunk's rows from {@code firstRow} on, and notes their handles from index {@code at}. */
    void assignFrom(Chunk chunk, int firstRow, long @Nullable [] handles, int at) {
        MemorySegment column = slotColumn.segment(chunk.id());
        for (int row = firstRow; row < chunk.rows(); row++) {
            long handle = assign(column, chunk.location(row));
            if (handles != null) {
                handles[at + row - firstRow] = handle;
            }
        }
    }

    /** Counts the live entities in a range of handles, which also fetches what despawning them will need. */
    int countAlive(long[] entities, int from, int to) {
        int alive = 0;
        for (int i = from; i < to; i++) {
            if (slots.locate(entities[i]) >= 0 && log.slotAt(spawnRank(entities[i])) != SpawnLog.NO_SLOT) {
                alive++;
            }
        }
        return alive;
    }

    void release(long entity) {
        log.erase(slots.logIndex(Handles.slot(entity)));
        slots.release(entity);
        noteChange(Handles.slot(entity));
    }

    void markGap(int location) {
        SlotLayout.set(slotColumn.segment(Chunk.idOf(location)), Chunk.rowOf(location), GAP);
    }

    boolean isGap(int location) {
        return slotAt(location) == GAP;
    }

    /** Notes that the entity whose row is at one location will have it at another. */
    void rowMoves(int from, int to) {
        int slot = slotAt(from);
        slots.relocate(slot, to);
        noteChange(slot);
    }

    void copySlots(int chunkId, int[] target, int rows) {
        MemorySegment.copy(slotColumn.segment(chunkId), JAVA_INT_UNALIGNED, 0, target, 0, rows);
    }

    /** The entity of a row, which is none for a gap. */
    long entityAt(int location) {
        int slot = slotAt(location);
        return slot == GAP ? Entities.NONE : slots.handleOf(slot);
    }

    /** A number that sorts live entities as their serials do, and is cheaper to get. */
    int spawnRank(long entity) {
        return slots.logIndex(Handles.slot(entity));
    }

    long serial(long entity) {
        return log.serialAt(spawnRank(entity));
    }

    long find(String id) {
        int slot = ids.slotOf(id);
        return slot == SpawnLog.NO_SLOT ? Entities.NONE : slots.handleOf(slot);
    }

    void saveSize(Image image) {
        image.writeLong(slots.limitAfter(0));
        image.writeLong(log.size());
    }

    /** Takes the memory that {@link #restore} will need, from what {@link #saveSize} wrote. */
    void reserveFor(Image.Reader image) {
        slots.reserveTotal(image.readInt());
        log.reserveTotal(image.readInt());
    }

    void save(Image image) {
        slots.save(image);
        log.save(image);
        ids.save(image);
    }

    void restore(Image.Reader image) {
        int usedBefore = slots.limitAfter(0);
        slots.restore(image);
        for (SlotWatch watch : watches) {
            watch.noteAll(Math.max(usedBefore, slots.limitAfter(0)));
        }
        log.restore(image);
        ids.restore(image);
        changes++;
    }

    SavedIdentities export() {
        long[] handles = new long[liveCount()];
        long[] serials = new long[liveCount()];
        for (int index = 0, rank = 0; index < log.size(); index++) {
            if (log.slotAt(index) != SpawnLog.NO_SLOT) {
                handles[rank] = slots.handleOf(log.slotAt(index));
                serials[rank++] = log.serialAt(index);
            }
        }
        return new SavedIdentities(
                nextSerial(),
                slots.limitAfter(0),
                handles,
                serials,
                slots.freeHandles(),
                ids.given(),
                ids.firstOwn(),
                ids.inherited());
    }

    /** Takes a save's identities into a world that has had none. Each live one must then be {@linkplain #place placed}. */
    void adopt(SavedIdentities saved) {
        slots.adopt(saved.slotCount(), saved.handles(), saved.free());
        log.reserve(saved.handles().length);
        for (int rank = 0; rank < saved.handles().length; rank++) {
            log.skipTo(saved.serials()[rank]);
            log.append(Handles.slot(saved.handles()[rank]));
        }
        log.skipTo(saved.nextSerial());
        ids.adopt(saved);
    }

    void place(int slot, int location) {
        slots.relocate(slot, location);
        SlotLayout.set(slotColumn.segment(Chunk.idOf(location)), Chunk.rowOf(location), slot);
    }

    private void noteChange(int slot) {
        changes++;
        for (SlotWatch watch : watches) {
            watch.note(slot);
        }
    }

    private int slotAt(int location) {
        return SlotLayout.get(slotColumn.segment(Chunk.idOf(location)), Chunk.rowOf(location));
    }

    private long assign(MemorySegment column, int location) {
        ids.skipTaken();
        long handle = slots.occupy(location, log.size());
        noteChange(Handles.slot(handle));
        log.append(Handles.slot(handle));
        SlotLayout.set(column, Chunk.rowOf(location), Handles.slot(handle));
        return handle;
    }
}
