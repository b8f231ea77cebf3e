package dev.colonnade.collision;

import dev.colonnade.ecs.EntityRef;
import dev.colonnade.ecs.Resource;
import java.util.List;

/**
 * Whom each hitbox has been told that it touches.
 *
 * @param contacts in the order in which they began
 * @param digest a hash of them, by which a step finds without garbage that nothing has changed
 */
@Resource
record HitboxContacts(List<Contact> contacts, long digest) {

    /** The ID is kept for the end, by when the other may be dead. */
    record Contact(@EntityRef long entity, @EntityRef long other, String otherId) {}
}
