package dev.colonnade.net.server;

import dev.colonnade.ecs.Entities;
import dev.colonnade.net.internal.Fields;
import dev.colonnade.net.internal.Schema;
import dev.colonnade.net.internal.Wire;
import dev.colonnade.simulation.FlatState;
import dev.colonnade.simulation.Simulation;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.LongUnaryOperator;
import org.agrona.collections.Long2ObjectHashMap;
import org.jspecify.annotations.Nullable;

/** Finds what has changed in the entities that clients see, and in the resources, and encodes that once for all of them. */
final class Shadows {
    private final Simulation zone;
    private final List<Schema.Shared> shares;
    private final Identities identities;
    private final Census census;
    private final ByteBuf sections = Unpooled.buffer();
    private final BitSet changed = new BitSet();
    private final List<Shadow> all = new ArrayList<>();
    private final Long2ObjectHashMap<Shadow> byEntity = new Long2ObjectHashMap<>();
    private final Shadow resources;
    private @Nullable Shadow[] bySlot = {};
    private long update;
    private boolean retracting;
    private boolean foundDead;
    private final LongUnaryOperator deadFinder = this::noteIfDead;

    Shadows(Simulation zone, Schema schema, Identities identities, Census census) {
        this.zone = zone;
        shares = schema.shares();
        this.identities = identities;
        this.census = census;
        resources = new Shadow(Entities.NONE, -1, 0, -1, shares.size());
        // A resource that the zone lacks is better found now than by the first client.
        refreshResources();
    }

    /** The zone's, as if they were an entity's records. */
    Shadow resources() {
        return resources;
    }

    /** Has the next update say that references to the dead are to none. Clients would take them for whatever has their ID next. */
    void retractDeadReferences() {
        retracting = true;
    }

    void beginUpdate() {
        sections.clear();
        census.scan();
        refreshResources();
    }

    /** Forgets those that nobody saw. */
    void endUpdate() {
        for (int i = all.size() - 1; i >= 0; i--) {
            Shadow shadow = all.get(i);
            if (shadow.update != update) {
                bySlot[shadow.slot] = bySlot[shadow.slot] == shadow ? null : bySlot[shadow.slot];
                byEntity.remove(shadow.entity);
                all.set(i, all.getLast());
                all.removeLast();
            }
        }
        update++;
        retracting = false;
    }

    /** Null unless somebody sees the entity, which may be dead by now. */
    @Nullable
    Shadow find(long entity) {
        return byEntity.get(entity);
    }

    /** The same for one whose slot is known, and faster. */
    @Nullable
    Shadow findIn(int slot, long entity) {
        Shadow shadow = slot < bySlot.length ? bySlot[slot] : null;
        return shadow != null && shadow.entity == entity ? shadow : null;
    }

    /** That of a live entity, brought up to this update. Null if clients do not see its class. */
    @Nullable
    Shadow current(long entity) {
        Shadow shadow = findIn(zone.slotOf(entity), entity);
        if (shadow == null) {
            shadow = create(entity);
        }
        if (shadow != null && shadow.update != update) {
            refresh(shadow);
        }
        return shadow;
    }

    boolean isCurrent(Shadow shadow) {
        return shadow.update == update;
    }

    boolean hasChanged(Shadow shadow, boolean isOwned) {
        return (isOwned ? shadow.privateEnd : shadow.publicEnd) > shadow.sectionsStart;
    }

    void writeChanges(ByteBuf out, Shadow shadow, boolean isOwned) {
        out.writeBytes(
                sections,
                shadow.sectionsStart,
                (isOwned ? shadow.privateEnd : shadow.publicEnd) - shadow.sectionsStart);
        out.writeByte(Wire.END);
    }

    void writeWhole(ByteBuf out, Shadow shadow, boolean isOwned) {
        if (shadow.parent != 0) {
            Wire.writeNumber(out.writeByte(Wire.PARENT), shadow.parent);
        }
        for (int i = 0; i < shares.size(); i++) {
            FlatState record = shadow.records[i];
            if (record != null && (isOwned || !shares.get(i).isPrivate())) {
                writeSection(out, i, record, shares.get(i).fields());
            }
        }
        out.writeByte(Wire.END);
    }

    private @Nullable Shadow create(long entity) {
        int classIndex = census.classIndexOf(entity);
        if (classIndex < 0) {
            return null;
        }
        Shadow shadow =
                new Shadow(entity, zone.slotOf(entity), identities.applyAsLong(entity), classIndex, shares.size());
        if (shadow.slot >= bySlot.length) {
            bySlot = Arrays.copyOf(bySlot, 2 * shadow.slot + 1);
        }
        bySlot[shadow.slot] = shadow;
        byEntity.put(entity, shadow);
        all.add(shadow);
        return shadow;
    }

    private void refresh(Shadow shadow) {
        shadow.update = update;
        shadow.owner = identities.ownerOf(shadow.entity);
        shadow.sectionsStart = sections.writerIndex();
        long parent = identities.applyAsLong(zone.parentOf(shadow.entity));
        shadow.isAlone = parent == 0 && zone.firstChildOf(shadow.entity) == Entities.NONE;
        if (parent != shadow.parent) {
            shadow.parent = parent;
            Wire.writeNumber(sections.writeByte(Wire.PARENT), parent);
        }
        Census.Seen chunk = census.chunkOf(shadow.slot);
        refresh(shadow, chunk, false);
        shadow.publicEnd = sections.writerIndex();
        if (shadow.owner != 0) {
            refresh(shadow, chunk, true);
        } else {
            forgetPrivate(shadow);
        }
        shadow.privateEnd = sections.writerIndex();
    }

    private void refresh(Shadow shadow, Census.Seen chunk, boolean isPrivate) {
        for (int i = 0; i < shares.size(); i++) {
            if (shares.get(i).isPrivate() != isPrivate) {
                continue;
            }
            if (chunk.present.get(i) && (shadow.records[i] == null || chunk.changed.get(i) || retracting)) {
                compare(shadow, i);
            } else if (!chunk.present.get(i) && shadow.records[i] != null) {
                shadow.records[i] = null;
                Wire.writeNumber(sections, Wire.FIRST_SHARE + 2L * i + 1);
            }
        }
    }

    /** Nobody is told of them, so they would go stale. A new owner is sent all of the entity. */
    private void forgetPrivate(Shadow shadow) {
        for (int i = 0; i < shares.size(); i++) {
            if (shares.get(i).isPrivate()) {
                shadow.records[i] = null;
            }
        }
    }

    private void refreshResources() {
        resources.sectionsStart = sections.writerIndex();
        for (int i = 0; i < shares.size(); i++) {
            if (shares.get(i).form().isResource()) {
                compare(resources, i);
            }
        }
        resources.publicEnd = sections.writerIndex();
    }

    private void compare(Shadow shadow, int share) {
        BitSet fields = shares.get(share).fields();
        FlatState known = shadow.records[share];
        FlatState record = known == null ? shares.get(share).form().blank() : known;
        shadow.records[share] = record;
        record.read(zone, shadow.entity, fields, changed);
        if (retracting) {
            markDeadReferences(record, shares.get(share).references());
        }
        if (known == null || !changed.isEmpty()) {
            writeSection(sections, share, record, known == null ? fields : changed);
        }
    }

    private void markDeadReferences(FlatState record, BitSet references) {
        for (int field = references.nextSetBit(0); field >= 0; field = references.nextSetBit(field + 1)) {
            foundDead = false;
            if (record.fields().get(field).sizeBytes() > 0) {
                var _ = record.word(field, deadFinder);
            } else {
                var _ = record.bytes(field, deadFinder);
            }
            if (foundDead) {
                changed.set(field);
            }
        }
    }

    private long noteIfDead(long entity) {
        foundDead |= entity != Entities.NONE && !zone.isAlive(entity);
        return entity;
    }

    private void writeSection(ByteBuf out, int share, FlatState record, BitSet fields) {
        Wire.writeNumber(out, Wire.FIRST_SHARE + 2L * share);
        Fields.writeSome(out, record, fields, identities);
    }
}
