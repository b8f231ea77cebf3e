package dev.colonnade.ecs.internal.world;

import dev.colonnade.storage.MemoryBudgetException;
import dev.colonnade.storage.internal.Image;
import dev.colonnade.storage.internal.Memory;
import dev.colonnade.storage.internal.StorageCopier;
import dev.colonnade.storage.internal.Table;
import java.util.ArrayList;
import java.util.List;

/**
 * Copies a world to an {@link Image} and back, into the same world or another with the same name and declarations.
 *
 * <pre>
 * | declarations | tables | sizes | rows and values | time | identities | relations | ... | change marks |
 * </pre>
 *
 * Everything that can refuse a restore is read before anything changes.
 */
public final class WorldCopier {
    /** What a world was built with. */
    public record Declarations(String name, List<Class<?>> entityClasses, List<Class<?>> resources) {}

    private static final long SPARE_BYTES = 4096;

    private final World world;
    private final StorageCopier storage;
    private final Declarations declarations;

    /** Those of the image at hand: the resources', and then the entities' that have rows. */
    private final List<Table> tables = new ArrayList<>();

    private final List<Archetype> archetypes = new ArrayList<>();

    /** The world has all its classes and resources by now. */
    public WorldCopier(World world) {
        this.world = world;
        storage = new StorageCopier(world.storage());
        declarations = new Declarations(
                world.name(),
                List.copyOf(world.archetypes().classesByName().values()),
                world.resources().all().stream()
                        .<Class<?>>map(entry -> entry.stored().type().recordClass())
                        .toList());
    }

    /** Starts an image afresh with the world. {@link #saveMarks} must end it. */
    public void save(Image image) {
        archetypes.clear();
        List<Table> all = world.storage().tables();
        for (int i = 0; i < all.size(); i++) {
            Archetype archetype = world.archetypes().find(all.get(i));
            if (archetype != null && archetype.table().size() > 0) {
                archetypes.add(archetype);
            }
        }
        listTables();
        Memory memory = world.storage().memory();
        image.restart(storage.estimateBytes(tables) + memory.usedBytes() - memory.heldBytes() + SPARE_BYTES);
        image.writeObject(declarations);
        image.writeLong(archetypes.size());
        for (int i = 0; i < archetypes.size(); i++) {
            image.writeObject(archetypes.get(i).key());
        }
        world.identity().saveSize(image);
        world.relations().saveSize(image);
        storage.save(tables, image);
        image.writeLong(world.tick());
        image.writeLong(world.seed());
        image.writeLong(world.random().state());
        world.identity().save(image);
        world.relations().save(image);
    }

    public void saveMarks(Image image) {
        storage.saveMarks(tables, image);
    }

    /**
     * Replaces the world's state. {@link #restoreMarks} must follow.
     *
     * @throws IllegalArgumentException if the image is of another game; then nothing has changed
     * @throws MemoryBudgetException if it does not fit; then nothing has changed either
     */
    public void restore(Image.Reader image) {
        check(image.readObject(Declarations.class));
        archetypes.clear();
        for (int left = image.readInt(); left > 0; left--) {
            archetypes.add(world.archetypes().resolve(image.readObject(Archetype.Key.class)));
        }
        listTables();
        world.identity().reserveFor(image);
        world.relations().reserveFor(image);
        storage.restore(tables, image);
        world.restoreTime(image.readLong(), image.readLong());
        world.random().reseed(image.readLong());
        world.identity().restore(image);
        world.relations().restore(image);
        world.resources().relocate();
        world.despawner().reset();
        dropTransients();
    }

    public void restoreMarks(Image.Reader image) {
        storage.restoreMarks(tables, image);
    }

    /** A copier of a new world that is declared as an image's was, and runs nothing. The caller closes its world. */
    public static WorldCopier scratch(Image.Reader image) {
        return scratch(image.fork().readObject(Declarations.class), Long.MAX_VALUE);
    }

    /** The same, for a world that is declared as this one is. */
    public WorldCopier scratch() {
        Memory memory = world.storage().memory();
        return scratch(declarations, memory.usedBytes() + memory.availableBytes());
    }

    /** A world that holds an image's entities and resources, and runs nothing. The reader is left after them. */
    public static World load(Image.Reader image) {
        WorldCopier copier = scratch(image);
        try {
            copier.restore(image);
            return copier.world;
        } catch (RuntimeException | Error e) {
            copier.world.close();
            throw e;
        }
    }

    public World world() {
        return world;
    }

    private static WorldCopier scratch(Declarations declarations, long budgetBytes) {
        World world = new World(declarations.name(), 0, budgetBytes);
        try {
            declarations.entityClasses().forEach(world.archetypes()::register);
            declarations.resources().forEach(world.resources()::declare);
            return new WorldCopier(world);
        } catch (RuntimeException | Error e) {
            world.close();
            throw e;
        }
    }

    private void check(Declarations saved) {
        if (!saved.name().equals(declarations.name())) {
            throw new IllegalArgumentException(
                    "The snapshot is of '%s', so its IDs do not belong in '%s'. Use one name."
                            .formatted(saved.name(), declarations.name()));
        }
        if (!saved.resources().equals(declarations.resources())) {
            throw new IllegalArgumentException("The snapshot has the resources %s, and '%s' has %s. Give both the same."
                    .formatted(names(saved.resources()), saved.name(), names(declarations.resources())));
        }
    }

    private static List<String> names(List<Class<?>> classes) {
        return classes.stream().map(Class::getSimpleName).toList();
    }

    private void listTables() {
        tables.clear();
        List<Resources.Entry> resources = world.resources().all();
        for (int i = 0; i < resources.size(); i++) {
            tables.add(resources.get(i).table());
        }
        for (int i = 0; i < archetypes.size(); i++) {
            tables.add(archetypes.get(i).table());
        }
    }

    private void dropTransients() {
        world.values().dropObjects();
        List<Resources.Entry> resources = world.resources().all();
        for (int i = 0; i < resources.size(); i++) {
            resources.get(i).stored().part(0).zeroTransients(resources.get(i).table());
        }
        for (int i = 0; i < archetypes.size(); i++) {
            List<StoredComponent> components = archetypes.get(i).components();
            for (int c = 0; c < components.size(); c++) {
                components.get(c).zeroTransients(archetypes.get(i).table());
            }
        }
    }
}
