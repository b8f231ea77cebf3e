package dev.colonnade.physics;

import dev.colonnade.ecs.Entities;
import dev.colonnade.physics.internal.backend.BodySpec;
import dev.colonnade.physics.internal.backend.Solver;
import dev.colonnade.scene.Vector3;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.agrona.collections.Int2IntHashMap;
import org.agrona.collections.Long2ObjectHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Who touches whom, among the bodies that report collisions. After each step it asks the solver what is near them, which
 * costs the other bodies nothing. Two that have not moved stay as they were, so falling asleep ends nothing.
 */
final class Contacts implements Solver.Touches {
    /** The gap at which the solver begins to hold two bodies apart. */
    private static final float BODY_GAP = 0.02f;

    /** A character keeps 2 cm away from everything. */
    private static final float CHARACTER_GAP = 0.03f;

    /** Wider than those, so that a contact does not flicker. */
    private static final float PARTING_GAP = 0.05f;

    private final Entities entities;
    private final Slots slots;
    private final Fixtures fixtures;
    private final Comparator<Contact> spawnOrder;

    /** In the order in which they started. */
    private final List<Contact> open = new ArrayList<>();

    private final List<Contact> starting = new ArrayList<>();
    private final Long2ObjectHashMap<Contact> bySlots = new Long2ObjectHashMap<>();
    private boolean restored;
    private int probed;
    private @Nullable Contact described;

    Contacts(Entities entities, Slots slots, Fixtures fixtures) {
        this.entities = entities;
        this.slots = slots;
        this.fixtures = fixtures;
        spawnOrder = Comparator.comparingLong(
                        (Contact contact) -> rank(contact.first.entity(), contact.first.collider()))
                .thenComparingLong(contact -> rank(contact.second.entity(), contact.second.collider()));
    }

    /** Brings them up to date after a step, and tells of those that have ended and started. */
    void update(@Nullable Solver solver, ContactReports reports, int reporters, int moved) {
        if (restored) {
            findSlots();
        }
        for (int i = 0; i < open.size(); i++) {
            doubt(open.get(i));
        }
        if (solver != null && reporters > 0 && moved > 0) {
            probe(solver, moved < reporters);
        }
        endParted(reports);
        if (solver != null && !starting.isEmpty()) {
            start(solver, reports);
        }
    }

    @Override
    public boolean found(int otherIndex, float depth) {
        Slot own = slots.get(probed);
        Slot other = slots.get(otherIndex);
        if (!(own.moved || other.moved)
                || !(own.spec().reports() || other.spec().reports())) {
            return false;
        }
        Contact contact = bySlots.get(Contact.keyOf(probed, otherIndex));
        if (contact != null && !contact.isNew) {
            contact.holds = true;
            return false;
        } else if (-depth > startingGap(own.spec(), other.spec()) || (contact != null && depth <= contact.depth)) {
            return false;
        }
        described = contact == null ? begin(own, other) : contact;
        described.depth = depth;
        return true;
    }

    @Override
    public void describe(Vector3 point, Vector3 normal) {
        Contact contact = Objects.requireNonNull(described);
        contact.point = point;
        contact.normal = contact.firstSlot == probed ? normal : ContactReports.opposite(normal);
    }

    boolean areTouching(long entity, long other) {
        if (!entities.isAlive(entity) || !entities.isAlive(other)) {
            return false;
        }
        Slot one = slots.of(entity);
        Slot two = slots.of(other);
        Contact known =
                restored || one == null || two == null ? null : bySlots.get(Contact.keyOf(one.index, two.index));
        if (known != null) {
            return known.isOf(entity, other);
        }
        // Until the next update, restored contacts have no slots, and a body may have lost its own.
        for (int i = 0; (restored || one == null || two == null) && i < open.size(); i++) {
            if (open.get(i).isOf(entity, other)) {
                return true;
            }
        }
        return false;
    }

    /** The bodies are about to get other slots. */
    void forgetSlots() {
        restored = true;
    }

    int sizeBytes() {
        int bytes = Integer.BYTES;
        for (int i = 0; i < open.size(); i++) {
            bytes += open.get(i).first.sizeBytes() + open.get(i).second.sizeBytes();
        }
        return bytes;
    }

    void save(ByteBuffer out) {
        out.putInt(open.size());
        for (int i = 0; i < open.size(); i++) {
            open.get(i).first.write(out);
            open.get(i).second.write(out);
        }
    }

    void restore(ByteBuffer in) {
        open.clear();
        starting.clear();
        forgetSlots();
        for (int left = in.getInt(); left > 0; left--) {
            open.add(new Contact(Contact.Side.read(in), Contact.Side.read(in)));
        }
    }

    private void findSlots() {
        restored = false;
        bySlots.clear();
        Int2IntHashMap byCollider = new Int2IntHashMap(-1);
        for (int index = 0, end = open.isEmpty() ? 0 : slots.end(); index < end; index++) {
            if (slots.get(index).collider != Slot.NO_COLLIDER) {
                byCollider.put(slots.get(index).collider, index);
            }
        }
        for (Contact contact : open) {
            contact.firstSlot = slotOf(contact.first, byCollider);
            contact.secondSlot = slotOf(contact.second, byCollider);
            if (isThere(contact)) {
                bySlots.put(contact.key(), contact);
            }
        }
    }

    private int slotOf(Contact.Side side, Int2IntHashMap byCollider) {
        Slot slot = slots.of(side.entity());
        return slot != null ? slot.index : Math.max(0, byCollider.get(side.collider()));
    }

    private boolean isThere(Contact contact) {
        return contact.first.isIn(slots.get(contact.firstSlot)) && contact.second.isIn(slots.get(contact.secondSlot));
    }

    /** It holds unless one has gone, or has moved and is not found again. */
    private void doubt(Contact contact) {
        if (isThere(contact)) {
            contact.holds = !slots.get(contact.firstSlot).moved && !slots.get(contact.secondSlot).moved;
        } else {
            contact.holds = false;
            unlist(contact);
        }
    }

    /** Every pair that matters has one that moved and one that reports, so asking about the fewer finds them all. */
    private void probe(Solver solver, boolean aroundMoved) {
        for (int index = 0, end = slots.end(); index < end; index++) {
            Slot slot = slots.get(index);
            if (slot.isEntity() && (aroundMoved ? slot.moved : slot.spec().reports())) {
                probed = index;
                solver.touching(index, PARTING_GAP, this);
            }
        }
    }

    private Contact begin(Slot one, Slot other) {
        boolean inOrder = rank(one.owner, one.collider) < rank(other.owner, other.collider);
        Slot first = inOrder ? one : other;
        Slot second = inOrder ? other : one;
        Contact contact = new Contact(sideOf(first), sideOf(second));
        contact.firstSlot = first.index;
        contact.secondSlot = second.index;
        contact.isNew = true;
        bySlots.put(contact.key(), contact);
        starting.add(contact);
        return contact;
    }

    private Contact.Side sideOf(Slot slot) {
        String id = slot.isEntity()
                ? entities.id(slot.owner)
                : fixtures.collider(slot.collider).part().name();
        return new Contact.Side(slot.owner, slot.collider, id, slot.spec().reports());
    }

    private void endParted(ContactReports reports) {
        int kept = 0;
        for (int i = 0; i < open.size(); i++) {
            Contact contact = open.get(i);
            if (contact.holds) {
                open.set(kept++, contact);
            } else {
                unlist(contact);
                reports.end(contact);
            }
        }
        while (open.size() > kept) {
            open.removeLast();
        }
    }

    private void start(Solver solver, ContactReports reports) {
        starting.sort(spawnOrder);
        for (Contact contact : starting) {
            contact.isNew = false;
            open.add(contact);
            reports.start(contact, slots.get(contact.firstSlot), slots.get(contact.secondSlot), solver);
        }
        starting.clear();
    }

    /** Its slots may be another pair's by now. */
    private void unlist(Contact contact) {
        if (contact.equals(bySlots.get(contact.key()))) {
            bySlots.remove(contact.key());
        }
    }

    /** Entities in spawn order, and then static colliders. */
    private long rank(long entity, int collider) {
        return entity == Entities.NONE ? Long.MAX_VALUE - Integer.MAX_VALUE + collider : entities.serial(entity);
    }

    private static float startingGap(BodySpec one, BodySpec other) {
        if (one.sensor() || other.sensor()) {
            return 0;
        }
        return one.isCharacter() || other.isCharacter() ? CHARACTER_GAP : BODY_GAP;
    }
}
