package dev.colonnade.collision;

import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationService;
import org.agrona.collections.Long2ObjectHashMap;
import org.agrona.collections.LongHashSet;

/** An index of {@link HitboxContacts}, which is kept up only if a step takes it, and otherwise made when it is asked. */
final class HitboxTouches implements Hitboxes, SimulationService {
    private record Parts(Simulation simulation, HitboxContactsView told) {}

    private final Long2ObjectHashMap<LongHashSet> byEntity = new Long2ObjectHashMap<>();

    @SuppressWarnings("NullAway.Init") // The simulation opens it before anyone can reach it.
    private Parts parts;

    private boolean usedInSteps;
    private long digest;

    @Override
    public boolean areTouching(long entity, long other) {
        if (parts.simulation.isIdle()) {
            update();
        }
        return (wasTold(entity, other) || wasTold(other, entity))
                && parts.simulation.isAlive(entity)
                && parts.simulation.isAlive(other);
    }

    @Override
    public void open(Simulation simulation, boolean used) {
        usedInSteps = used;
        parts = new Parts(simulation, simulation.resourceView(HitboxContactsView.class));
    }

    @Override
    public void beforeStep() {
        settle();
    }

    @Override
    public void settle() {
        if (usedInSteps) {
            update();
        }
    }

    private boolean wasTold(long entity, long other) {
        LongHashSet others = byEntity.get(entity);
        return others != null && others.contains(other);
    }

    private void update() {
        if (parts.told.digest() != digest) {
            digest = parts.told.digest();
            byEntity.clear();
            for (HitboxContacts.Contact contact : parts.told.contacts()) {
                byEntity.computeIfAbsent(contact.entity(), (long _) -> new LongHashSet())
                        .add(contact.other());
            }
        }
    }
}
