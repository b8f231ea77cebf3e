package dev.colonnade.jolt;

import com.github.stephengold.joltjni.CollisionGroup;
import com.github.stephengold.joltjni.GroupFilterTable;
import com.github.stephengold.joltjni.TwoBodyConstraintRef;
import dev.colonnade.physics.backend.JointSpec;
import dev.colonnade.physics.shape.Shape;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SequencedMap;
import java.util.function.Consumer;
import org.agrona.collections.LongHashSet;
import org.jspecify.annotations.Nullable;

/** Jolt's constraints for a list of joints. Their order decides the result, so it is always that of the list. */
final class Constraints implements AutoCloseable {

    /** The shapes count, since Jolt measures from the centres of mass. */
    private record Key(
            JointSpec joint, Shape first, @Nullable Shape second) {}

    private final World world;
    private final BodySlots slots;
    private final CollisionGroup ungrouped;

    /** The pairs of slots that do not collide. */
    private final LongHashSet joined = new LongHashSet();

    private SequencedMap<Key, TwoBodyConstraintRef> held = new LinkedHashMap<>();

    Constraints(World world, BodySlots slots) {
        this.world = world;
        this.slots = slots;
        ungrouped = world.owned.add(new CollisionGroup());
    }

    boolean areJoined(int slot, int other) {
        return !joined.isEmpty() && joined.contains(pairOf(slot, other));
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
                forEachBody(key.joint, this::wake);
            }
            held.put(key, constraint);
            world.system.addConstraint(constraint);
        }
        former.forEach((key, constraint) -> {
            forEachBody(key.joint, this::wake);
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
        joined.clear();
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
                joined.add(pairOf(joint.first().slot(), joint.second().slot()));
                table.disableCollision(
                        Objects.requireNonNull(
                                numbers.get(slots.get(joint.first().slot()))),
                        Objects.requireNonNull(
                                numbers.get(slots.get(joint.second().slot()))));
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

    private void wake(BodySlot slot) {
        if (slot.spec != null && slot.spec.isDynamic()) {
            world.bodies.activateBody(slot.id);
        }
    }

    private static long pairOf(int slot, int other) {
        return (long) Math.min(slot, other) << Integer.SIZE | Math.max(slot, other);
    }
}
