package dev.colonnade.trigger;

import dev.colonnade.ecs.Entities;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ObjLongConsumer;
import java.util.stream.IntStream;
import org.agrona.collections.LongArrayList;

/** The entities that touch each trigger, in no particular order. */
final class Touches implements ObjLongConsumer<Zones.Trigger> {
    private final List<Zones.Trigger> triggers = new ArrayList<>();
    private final LongArrayList handles = new LongArrayList();

    @Override
    public void accept(Zones.Trigger trigger, long entity) {
        triggers.add(trigger);
        handles.addLong(entity);
    }

    void clear() {
        triggers.clear();
        handles.clear();
    }

    /** A hash of the {@link #contacts} that does not depend on the order of finding them. */
    long digest(Entities entities) {
        long sum = 0;
        for (int i = 0; i < handles.size(); i++) {
            if (entities.isAlive(handles.getLong(i))) {
                sum += scramble(triggers.get(i).nameHash + scramble(handles.getLong(i)));
            }
        }
        return sum;
    }

    /** Those of the entities that are still alive, in spawn order and then by name. */
    List<TriggerContacts.Contact> contacts(Entities entities) {
        return IntStream.range(0, handles.size())
                .filter(i -> entities.isAlive(handles.getLong(i)))
                .mapToObj(i -> new TriggerContacts.Contact(
                        triggers.get(i).name, entities.id(handles.getLong(i)), handles.getLong(i)))
                .sorted(Comparator.comparingLong((TriggerContacts.Contact contact) -> entities.serial(contact.entity()))
                        .thenComparing(TriggerContacts.Contact::trigger))
                .toList();
    }

    /** The finaliser of SplitMix64. */
    private static long scramble(long value) {
        long mixed = (value ^ (value >>> 30)) * 0xbf58476d1ce4e5b9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94d049bb133111ebL;
        return mixed ^ (mixed >>> 31);
    }
}
