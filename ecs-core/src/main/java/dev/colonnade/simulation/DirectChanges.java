package dev.colonnade.simulation;

import dev.colonnade.ecs.internal.world.Archetype;
import dev.colonnade.ecs.internal.world.Resources;
import dev.colonnade.ecs.internal.world.StoredComponent;
import dev.colonnade.ecs.internal.world.World;
import dev.colonnade.storage.internal.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Notices whether a simulation's state was changed between steps, which replaying its input would not repeat. Derived
 * components do not count, so drawing a frame is no change.
 */
final class DirectChanges {
    private final Core core;
    private final World world;
    private @Nullable String assumed;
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
        assumed = null;
        mark = world.storage().clock().mark();
        structure = world.structureChanges();
        emitted = core.events.emitted();
        random = world.random().state();
        systems = core.systemsHash();
    }

    /** Has {@link #find} give this until the next reset. */
    void assume(String change) {
        assumed = change;
    }

    /** What has changed since the last reset, in words, or null if nothing has. */
    @Nullable
    String find() {
        if (assumed != null) {
            return assumed;
        } else if (structure != world.structureChanges()) {
            return "an entity came or went, or its components, tags or parent changed";
        } else if (emitted != core.events.emitted()) {
            return "a hook or operation emitted an event";
        } else if (random != world.random().state()) {
            return "a number was drawn from the simulation's generator";
        } else if (systems != core.systemsHash()) {
            return "a system was switched or run";
        }
        StoredComponent written = writtenResource();
        written = written == null ? writtenComponent() : written;
        return written == null ? null : written + " was written";
    }

    private @Nullable StoredComponent writtenResource() {
        List<Resources.Entry> resources = world.resources().all();
        for (int i = 0; i < resources.size(); i++) {
            StoredComponent resource = resources.get(i).stored().part(0);
            if (resources.get(i).table().changedSince(resource.store(), mark)) {
                return resource;
            }
        }
        return null;
    }

    private @Nullable StoredComponent writtenComponent() {
        List<Table> tables = world.storage().tables();
        for (int t = 0; t < tables.size(); t++) {
            Archetype archetype = world.archetypes().find(tables.get(t));
            List<StoredComponent> components = archetype == null ? List.of() : archetype.components();
            for (int c = 0; c < components.size(); c++) {
                if (!components.get(c).isDerived()
                        && tables.get(t).changedSince(components.get(c).store(), mark)) {
                    return components.get(c);
                }
            }
        }
        return null;
    }
}
