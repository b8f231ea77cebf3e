package dev.colonnade.trigger;

import dev.colonnade.ecs.EntityRef;
import dev.colonnade.ecs.Resource;
import java.util.List;

/**
 * Who is inside which trigger, as the events have told so far. Only {@link Triggers} writes it.
 *
 * @param contacts in the order in which they began
 * @param digest a hash of them, by which a step finds without garbage that nothing has changed
 */
@Resource
public record TriggerContacts(List<Contact> contacts, long digest) {
    /**
     * One entity in one trigger.
     *
     * @param other the entity's ID
     */
    public record Contact(
            String trigger, String other, @EntityRef long entity) {}
}
