package dev.colonnade.jolt.internal;

import com.github.stephengold.joltjni.CollisionGroup;
import com.github.stephengold.joltjni.GroupFilterTable;
import com.github.stephengold.joltjni.TwoBodyConstraintRef;
import dev.colonnade.physics.internal.backend.JointSpec;
import dev.colonnade.physics.shape.Shape;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SequencedMap;
import java.util.function.Consumer;
import org.agrona.collections.Int2ObjectHashMap;
import org.agrona.collections.IntHashSet;
import org.jspecify.annotations.Nullable;

/** Jolt's constraints for a list of joints. Their order decides the result, so it is always that of the list. */
final class Constraints implements AutoCloseable {

    /** The shapes count, since Jolt measures from the centres of mass. */
    private record Key(
            JointSpec joint, Shape first, @Nullable Shape second) {}

    private final World world;
    private final BodySlots slots;
    private final CollisionGroup ungrouped;

    /** For each slot that has any, those that are joined to it and so do not collide with it. */
    private final Int2ObjectHashMap<IntHashSet> partners = new Int2ObjectHashMap<>();

    private SequencedMap<Key, TwoBodyConstraintRef> held = new LinkedHashMap<>();

    Constraints(World world, BodySlots slots) {
        this.world = world;
        this.slots = slots;
        ungrouped = world.owned.add(new CollisionGroup());
    }

    boolean areJoined(int slot, int other) {
        IntHashSet joined = partners.get(slot);
        return joined != null && joined.contains(other);
    }

    void wakeJoinedTo(BodySlot slot) {
        IntHashSet joined = partners.get(BodySlot.indexOf(slot.id));
        if (joined != null) {
            for (IntHashSet.IntIterator others = joined.iterator(); others.hasNext(); ) {
                slots.wake(slots.get(others.nextValue()));
            }
        }
    }

    void set(List<JointSpec> joints) {
        List<Key> keys = joints.stream().map(this::keyOf).toList();
        if (keys.equals(List.copyOf(held.keySet()))) {
            return;
        }
        SequencedMap<Key, TwoBodyConstraintRef> former = held;
        former.reversed().values().forEach(constraint -> world.system.removeConstraint(constraint.getPtr()));
        former.keySet().forEach(key -> forEachBody(key.joint, slot -> slot.body.setCollisionGroup(ungrouped)));
        held = new LinkedHashMap<>();
        for (Key key : keys) {
            TwoBodyConstraintRef constraint = former.remove(key);
            if (constraint == null) {
                constraint = make(key.joint);
                forEachBody(key.joint, slots::wake);
            }
            held.put(key, constraint);
            world.system.addConstraint(constraint);
        }
        former.forEach((key, constraint) -> {
            forEachBody(key.joint, slots::wake);
            constraint.close();
        });
        keepApart(joints);
    }

    @Override
    public void close() {
        held.values().forEach(TwoBodyConstraintRef::close);
    }

    private Key keyOf(JointSpec joint) {
        int second = joint.second().slot();
        return new Key(
                joint,
                slots.get(joint.first().slot()).shape().shape,
                second == JointSpec.WORLD ? null : slots.get(second).shape().shape);
    }

    private TwoBodyConstraintRef make(JointSpec joint) {
        int second = joint.second().slot();
        return ConstraintMaker.make(
                joint, slots.get(joint.first().slot()), second == JointSpec.WORLD ? null : slots.get(second));
    }

    /** Gives each body that is joined to another a number in one table, which says that those two do not collide. */
    private void keepApart(List<JointSpec> joints) {
        partners.clear();
        List<JointSpec> pairs = joints.stream()
                .filter(joint -> joint.second().slot() != JointSpec.WORLD)
                .toList();
        Map<BodySlot, Integer> numbers = new HashMap<>();
        pairs.forEach(joint -> forEachBody(joint, slot -> numbers.putIfAbsent(slot, numbers.size())));
        if (numbers.isEmpty()) {
            return;
        }
        try (Owned owned = new Owned()) {
            GroupFilterTable table = owned.hold(new GroupFilterTable(numbers.size()));
            for (JointSpec joint : pairs) {
                int first = joint.first().slot();
                int second = joint.second().slot();
                partners.computeIfAbsent(first, _ -> new IntHashSet()).add(second);
                partners.computeIfAbsent(second, _ -> new IntHashSet()).add(first);
                table.disableCollision(
                        Objects.requireNonNull(numbers.get(slots.get(first))),
                        Objects.requireNonNull(numbers.get(slots.get(second))));
            }
            numbers.forEach(
                    (slot, number) -> slot.body.setCollisionGroup(owned.add(new CollisionGroup(table, 0, number))));
        }
    }

    private void forEachBody(JointSpec joint, Consumer<BodySlot> action) {
        action.accept(slots.get(joint.first().slot()));
        if (joint.second().slot() != JointSpec.WORLD) {
            action.accept(slots.get(joint.second().slot()));
        }
    }
}
