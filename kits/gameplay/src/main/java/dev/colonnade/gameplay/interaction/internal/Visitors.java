package dev.colonnade.gameplay.interaction.internal;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.gameplay.interaction.Occupants;
import dev.colonnade.trigger.TriggerContacts;
import dev.colonnade.trigger.TriggerContactsView;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Gathers who is in one zone after another. */
final class Visitors {
    private long[] found = new long[16];
    private int count;

    /** A copy of the level's trigger contacts, which make garbage to read. */
    private List<TriggerContacts.Contact> contacts = List.of();

    private long[] triggerKeys = {};
    private long contactsDigest;

    void clear() {
        count = 0;
    }

    void add(long entity) {
        if (count == found.length) {
            found = Arrays.copyOf(found, 2 * count);
        }
        found[count++] = entity;
    }

    /** Adds those that are in the trigger with this hash of its name. */
    void addFrom(TriggerContactsView now, long triggerKey) {
        if (now.digest() != contactsDigest) {
            contactsDigest = now.digest();
            contacts = now.contacts();
            triggerKeys = contacts.stream()
                    .mapToLong(contact -> GameRandom.seedOf(contact.trigger()))
                    .toArray();
        }
        for (int i = 0; i < triggerKeys.length; i++) {
            if (triggerKeys[i] == triggerKey) {
                add(contacts.get(i).entity());
            }
        }
    }

    int size() {
        return count;
    }

    long get(int index) {
        return found[index];
    }

    /** Puts the last in its place. */
    void remove(int index) {
        found[index] = found[--count];
    }

    long digest(Entities entities) {
        long digest = 0;
        for (int i = 0; i < count; i++) {
            digest += Digests.mix(entities.serial(found[i]));
        }
        return digest;
    }

    List<Occupants.Occupant> inSpawnOrder(Entities entities) {
        return Arrays.stream(found, 0, count)
                .mapToObj(Occupants.Occupant::new)
                .sorted(Comparator.comparingLong(occupant -> entities.serial(occupant.entity())))
                .toList();
    }
}
