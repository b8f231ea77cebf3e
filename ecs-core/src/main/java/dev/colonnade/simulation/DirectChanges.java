package dev.colonnade.simulation;

import dev.colonnade.ecs.internal.world.Archetype;
import dev.colonnade.ecs.internal.world.Resources;
import dev.colonnade.ecs.internal.world.StoredComponent;
import dev.colonnade.ecs.internal.world.World;
import dev.colonnade.storage.Table;
import java.util.List;

/**
 * Notices whether a simulation's state was changed between steps, which replaying its input would not repeat. Derived
 * components do not count, so drawing a frame is no change.
 */
final class DirectChanges {
    private final Core core;
    private final World world;
    private boolean assumed;
    private long mark;
    private long structure;
    private long emitted;
    private long random;
    private long systems;

    DirectChanges(Core core) {
        this.core = core;
        world = core.world;
    }

    /** Takes the state as it is after a step, or after restoring what was there before one. */
    void reset() {
        assumed = false;
        mark = world.storage().clock().mark();
        structure = world.structureChanges();
        emitted = core.events.emitted();
        random = world.random().state();
        systems = core.systemsHash();
    }

    /** Has {@link #happened} say yes until the next reset. */
    void assume() {
        assumed = true;
    }

    boolean happened() {
        return assumed
                || structure != world.structureChanges()
                || emitted != core.events.emitted()
                || random != world.random().state()
                || systems != core.systemsHash()
                || resourceWasWritten()
                || entityWasWritten();
    }

    private boolean resourceWasWritten() {
        List<Resources.Entry> resources = world.resources().all();
        for (int i = 0; i < resources.size(); i++) {
            if (resources
                    .get(i)
                    .table()
                    .changedSince(resources.get(i).stored().part(0).store(), mark)) {
                return true;
            }
        }
        return false;
    }

    private boolean entityWasWritten() {
        List<Table> tables = world.storage().tables();
        for (int t = 0; t < tables.size(); t++) {
            Archetype archetype = world.archetypes().find(tables.get(t));
            List<StoredComponent> components = archetype == null ? List.of() : archetype.components();
            for (int c = 0; c < components.size(); c++) {
                if (!components.get(c).isDerived()
                        && tables.get(t).changedSince(components.get(c).store(), mark)) {
                    return true;
                }
            }
        }
        return false;
    }
}
