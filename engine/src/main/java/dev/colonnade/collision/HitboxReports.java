package dev.colonnade.collision;

import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.Schedule;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToLongFunction;
import org.agrona.collections.Hashing;
import org.agrona.collections.Long2LongHashMap;

/** Turns the difference between who overlaps and who did into events. */
final class HitboxReports {

    private static final long NO_SIDE = -1;

    private HitboxReports() {}

    /** It is late, so that a contact ends in the step of a despawn. */
    @EachStep
    @Schedule(late = true)
    static void report(
            @Reads HitboxTester hitboxes,
            Entities entities,
            HitboxContactsRef told,
            CollisionStartEmitter start,
            CollisionEndEmitter end) {
        Overlaps overlaps = hitboxes.overlaps();
        long digest = overlaps.digest();
        if (digest == told.digest()) {
            return;
        }
        Long2LongHashMap starting = sidesByPair(overlaps, entities);
        List<HitboxContacts.Contact> touching = new ArrayList<>(starting.size());
        for (HitboxContacts.Contact contact : told.contacts()) {
            long entity = contact.entity();
            long other = contact.other();
            if (!entities.isAlive(entity)) {
                continue;
            }
            if (entities.isAlive(other) && starting.remove(pair(entities, entity, other)) != NO_SIDE) {
                touching.add(contact);
            } else {
                end.emitTo(entity, entity, other, entities.id(entity), contact.otherId());
            }
        }
        for (int side : inSpawnOrder(starting, overlaps, entities)) {
            long entity = overlaps.entity(side);
            long other = overlaps.other(side);
            String otherId = entities.id(other);
            touching.add(new HitboxContacts.Contact(entity, other, otherId));
            start.emitTo(
                    entity,
                    entity,
                    other,
                    entities.id(entity),
                    otherId,
                    overlaps.point(side),
                    overlaps.normal(side),
                    0);
        }
        told.contacts(touching);
        told.digest(digest);
    }

    private static Long2LongHashMap sidesByPair(Overlaps overlaps, Entities entities) {
        Long2LongHashMap sides = new Long2LongHashMap(2 * overlaps.sideCount(), Hashing.DEFAULT_LOAD_FACTOR, NO_SIDE);
        for (int side = 0; side < overlaps.sideCount(); side++) {
            if (overlaps.isAlive(side)) {
                sides.put(pair(entities, overlaps.entity(side), overlaps.other(side)), side);
            }
        }
        return sides;
    }

    /** By the older of each pair, then by the younger, and then the older's side first. */
    private static List<Integer> inSpawnOrder(Long2LongHashMap sides, Overlaps overlaps, Entities entities) {
        ToLongFunction<Integer> own = side -> entities.serial(overlaps.entity(side));
        ToLongFunction<Integer> others = side -> entities.serial(overlaps.other(side));
        return sides.values().stream()
                .map(Long::intValue)
                .sorted(Comparator.comparingLong(
                                (Integer side) -> Math.min(own.applyAsLong(side), others.applyAsLong(side)))
                        .thenComparingLong(side -> Math.max(own.applyAsLong(side), others.applyAsLong(side)))
                        .thenComparingLong(own))
                .toList();
    }

    /** Slots tell live entities apart. */
    private static long pair(Entities entities, long entity, long other) {
        return ((long) entities.slotOf(entity) << Integer.SIZE) | entities.slotOf(other);
    }
}
