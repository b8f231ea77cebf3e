package dev.colonnade.trigger;

import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.Schedule;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Turns the difference between who is inside and who was into events. */
final class TriggerReports {
    private TriggerReports() {}

    /** It is late, so that an entity leaves in the step of its despawn. */
    @EachStep
    @Schedule(late = true)
    static void report(
            @Reads Triggers triggers,
            Entities entities,
            TriggerContactsRef told,
            TriggerEnterEmitter enter,
            TriggerExitEmitter exit) {
        long digest = ZoneTester.touchesOf(triggers).digest(entities);
        if (digest == told.digest()) {
            return;
        }
        Set<TriggerContacts.Contact> entering =
                new LinkedHashSet<>(ZoneTester.touchesOf(triggers).contacts(entities));
        List<TriggerContacts.Contact> inside = new ArrayList<>();
        for (TriggerContacts.Contact contact : told.contacts()) {
            if (entering.remove(contact)) {
                inside.add(contact);
            } else {
                exit.emit(contact.trigger(), contact.other(), contact.entity());
            }
        }
        for (TriggerContacts.Contact contact : entering) {
            inside.add(contact);
            enter.emit(contact.trigger(), contact.other(), contact.entity());
        }
        told.contacts(inside);
        told.digest(digest);
    }
}
