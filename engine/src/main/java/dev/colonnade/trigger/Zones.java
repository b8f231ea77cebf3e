package dev.colonnade.trigger;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.render.internal.frame.InstanceBlock;
import dev.colonnade.scene.AdoptedNode;
import dev.colonnade.scene.WorldOrigin;
import dev.colonnade.scene.WorldTransforms;
import dev.colonnade.scene.internal.Carriers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ObjLongConsumer;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/** A simulation's zones, where they are now, sorted along X so that a box is tested against few of them. */
final class Zones {
    /** The zones of one name. */
    static final class Trigger {
        final String name;
        final long nameHash;

        /** The last search that found it. */
        private long foundIn;

        private Trigger(String name) {
            this.name = name;
            nameHash = GameRandom.seedOf(name);
        }
    }

    private static final class Placed {
        final TriggerZone zone;
        final Trigger trigger;
        final Box box = new Box();
        final float[] transform = new float[InstanceBlock.TRANSFORM_COLUMNS];
        long carrier = Entities.NONE;
        boolean present;

        /** The farthest that this zone, or one before it, reaches along X. */
        double maxXSoFar;

        Placed(TriggerZone zone, Trigger trigger) {
            this.zone = zone;
            this.trigger = trigger;
        }

        void moveTo(Matrix4fc world, WorldOrigin origin) {
            for (int i = 0; i < transform.length; i++) {
                transform[i] = world.get(i / 3, i % 3);
            }
            box.set(zone.box(), transform, origin);
            present = box.isFinite();
        }

        double minX() {
            return present ? box.minX() : Double.POSITIVE_INFINITY;
        }
    }

    private static final Comparator<Placed> ALONG_X = Comparator.comparingDouble(Placed::minX);

    private final Map<String, Trigger> triggers = new HashMap<>();
    private final List<Placed> sorted = new ArrayList<>();
    private final List<Placed> carried = new ArrayList<>();
    private final Matrix4f world = new Matrix4f();
    private long searches;

    Set<String> names() {
        return new TreeSet<>(triggers.keySet());
    }

    boolean isEmpty() {
        return sorted.isEmpty();
    }

    void add(TriggerZone zone) {
        Placed placed = new Placed(zone, triggers.computeIfAbsent(zone.trigger(), Trigger::new));
        sorted.add(placed);
        if (zone.carrier().equals(AdoptedNode.NONE)) {
            placed.moveTo(zone.transform(), WorldOrigin.ZERO);
        } else {
            carried.add(placed);
        }
    }

    /** Takes in the zones that were added, and moves those that entities carry. */
    void update(Carriers carriers, WorldTransforms transforms) {
        if (!carried.isEmpty()) {
            carriers.update();
        }
        for (int i = 0; i < carried.size(); i++) {
            Placed placed = carried.get(i);
            placed.carrier = carriers.of(placed.zone.carrier());
            placed.present = false;
            if (placed.carrier != Entities.NONE) {
                placed.moveTo(
                        transforms.matrix(placed.carrier, world).mul(placed.zone.transform()), transforms.origin());
            }
        }
        if (!isSorted()) {
            sorted.sort(ALONG_X);
        }
        double maxX = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < sorted.size() && sorted.get(i).present; i++) {
            maxX = Math.max(maxX, sorted.get(i).box.maxX());
            sorted.get(i).maxXSoFar = maxX;
        }
    }

    /** Gives each trigger that an entity's finite box touches, once. */
    void find(Box box, long entity, ObjLongConsumer<Trigger> found) {
        searches++;
        for (int i = countStartingBy(box.maxX()) - 1; i >= 0 && sorted.get(i).maxXSoFar >= box.minX(); i--) {
            Placed placed = sorted.get(i);
            if (placed.trigger.foundIn != searches && placed.carrier != entity && placed.box.touches(box)) {
                placed.trigger.foundIn = searches;
                found.accept(placed.trigger, entity);
            }
        }
    }

    private boolean isSorted() {
        for (int i = 1; i < sorted.size(); i++) {
            if (sorted.get(i - 1).minX() > sorted.get(i).minX()) {
                return false;
            }
        }
        return true;
    }

    private int countStartingBy(double x) {
        int low = 0;
        int high = sorted.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (sorted.get(middle).minX() <= x) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
