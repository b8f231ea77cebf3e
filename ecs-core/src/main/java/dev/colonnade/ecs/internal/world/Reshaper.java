package dev.colonnade.ecs.internal.world;

import dev.colonnade.ecs.internal.value.Encoded;

/** Adds components to live entities and removes them, which moves their rows to other tables. */
public final class Reshaper {
    private final World world;

    Reshaper(World world) {
        this.world = world;
    }

    /** Sets a component, adding it if the entity lacks it. */
    public void add(long entity, StoredRecord record, Encoded leaves) {
        StoredComponent component = record.asComponent();
        int location = world.locate(entity);
        if (component.isAt(location)) {
            record.write(location, leaves);
            return;
        }
        record.addValues(leaves);
        try {
            location = move(entity, location, component);
        } catch (RuntimeException e) {
            record.freeValues(leaves);
            throw e;
        }
        component.initialize(location, leaves.words, 0);
        component.report(entity, true);
    }

    /** Returns whether the entity had the component. */
    public boolean remove(long entity, StoredRecord record) {
        StoredComponent component = record.asComponent();
        int location = world.locate(entity);
        if (!component.isAt(location)) {
            return false;
        }
        move(entity, location, component);
        component.report(entity, false);
        return true;
    }

    /** Moves a row to the table that differs in one component, and returns its new location. */
    private int move(long entity, int location, StoredComponent component) {
        Archetype from = world.archetypes().at(location);
        int moved = world.archetypes().toggle(from, component).table().appendCopyOf(location);
        from.disownValues(location, moved);
        world.identity().rowMoves(location, moved);
        world.rows().vacate(location, from);
        if (from.definition().hasBehaviors()) {
            world.hooks().moved(entity, moved);
        }
        return moved;
    }
}
