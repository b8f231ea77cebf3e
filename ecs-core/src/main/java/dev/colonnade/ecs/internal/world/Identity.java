package dev.colonnade.ecs.internal.world;

import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;

import dev.colonnade.ecs.Entities;
import dev.colonnade.storage.Chunk;
import dev.colonnade.storage.ComponentStore;
import dev.colonnade.storage.Layout;
import dev.colonnade.storage.Primitive;
import dev.colonnade.storage.Storage;
import java.lang.foreign.MemorySegment;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps handles, serial numbers and rows pointing at each other. A handle names a slot; the slot holds the row's
 * location and a place in the spawn log; and both the row and the log's entry name the slot.
 */
final class Identity {
    /** No component can have this name. */
    private static final Layout SLOT_LAYOUT = new Layout("", List.of(new Layout.Field("slot", Primitive.INT)));

    private final ComponentStore slotColumn;
    private final SlotTable slots;
    private final SpawnLog log;

    Identity(Storage storage, World.Limits limits) {
        slotColumn = storage.define(SLOT_LAYOUT);
        slots = new SlotTable(storage.memory(), limits.slots(), limits.generation());
        log = new SpawnLog(storage.memory(), slots, limits.firstSerial());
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

    /** Makes sure that this many entities can be {@linkplain #assign assigned}. */
    void reserve(int count) {
        slots.reserve(count);
        log.reserve(count);
    }

    /** Gives a new row its handle and serial number. */
    long assign(int location) {
        return assign(slotColumn.segment(Chunk.idOf(location)), location);
    }

    /** Does {@link #assign} for a chunk's rows from {@code firstRow} on, noting their handles from index {@code at}. */
    void assignFrom(Chunk chunk, int firstRow, long @Nullable [] handles, int at) {
        MemorySegment column = slotColumn.segment(chunk.id());
        for (int row = firstRow; row < chunk.rows(); row++) {
            long handle = assign(column, chunk.location(row));
            if (handles != null) {
                handles[at + row - firstRow] = handle;
            }
        }
    }

    void release(long entity) {
        log.erase(slots.logIndex(Handles.slot(entity)));
        slots.release(entity);
    }

    /** Notes that the row at this location has just been moved there. */
    void rowMovedTo(int location) {
        slots.relocate(slotAt(location), location);
    }

    int slotAt(int location) {
        return slotColumn.segment(Chunk.idOf(location)).get(JAVA_INT_UNALIGNED, 4L * Chunk.rowOf(location));
    }

    long entityAt(int location) {
        return slots.handleOf(slotAt(location));
    }

    /** A number that sorts live entities as their serials do, and is cheaper to get. */
    int spawnRank(long entity) {
        return slots.logIndex(Handles.slot(entity));
    }

    long serial(long entity) {
        return log.serialAt(spawnRank(entity));
    }

    long entityWithSerial(long serial) {
        int slot = log.slotOf(serial);
        return slot == SpawnLog.NO_SLOT ? Entities.NONE : slots.handleOf(slot);
    }

    private long assign(MemorySegment column, int location) {
        long handle = slots.occupy(location, log.size());
        log.append(Handles.slot(handle));
        column.set(JAVA_INT_UNALIGNED, 4L * Chunk.rowOf(location), Handles.slot(handle));
        return handle;
    }
}
