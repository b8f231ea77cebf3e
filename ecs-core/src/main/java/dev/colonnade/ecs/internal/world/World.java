package dev.colonnade.ecs.internal.world;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.storage.Chunk;
import dev.colonnade.storage.Storage;
import java.util.SortedMap;
import java.util.TreeMap;

/** All the state of one simulation, and the answers to who is alive in it. {@link Lifecycle} changes who is. */
public final class World implements Entities, AutoCloseable {
    /** Where identities start and end. Tests bring the ends within reach. */
    record Limits(int slots, int generation, long firstSerial) {
        static final Limits REAL = new Limits(SlotTable.MAX_SLOTS, Integer.MAX_VALUE, 1);
    }

    private final String name;
    private final long seed;
    private final GameRandom random;
    private final Storage storage;
    private final Identity identity;
    private final Records records;
    private final Resources resources;
    private final Archetypes archetypes;
    private final Lifecycle lifecycle;
    private long tick;
    private boolean closed;

    public World(String name, long seed, long memoryBudgetBytes) {
        this(name, seed, memoryBudgetBytes, Limits.REAL);
    }

    World(String name, long seed, long memoryBudgetBytes, Limits limits) {
        this.name = name;
        this.seed = seed;
        random = new GameRandom(seed);
        storage = new Storage(memoryBudgetBytes);
        identity = new Identity(storage, limits);
        records = new Records(storage);
        resources = new Resources(storage, records);
        archetypes = new Archetypes(storage, records, identity.slotColumn());
        lifecycle = new Lifecycle(storage, identity, records, archetypes);
    }

    public String name() {
        return name;
    }

    public long seed() {
        return seed;
    }

    public GameRandom random() {
        return random;
    }

    public long tick() {
        return tick;
    }

    public void completeTick() {
        tick++;
    }

    public Storage storage() {
        return storage;
    }

    public Records records() {
        return records;
    }

    public Resources resources() {
        return resources;
    }

    public Archetypes archetypes() {
        return archetypes;
    }

    public Lifecycle lifecycle() {
        return lifecycle;
    }

    @Override
    public int entityCount() {
        checkOpen();
        return identity.liveCount();
    }

    @Override
    public boolean isAlive(long entity) {
        return locateIfAlive(entity) >= 0;
    }

    @Override
    public long serial(long entity) {
        locate(entity);
        return identity.serial(entity);
    }

    @Override
    public String id(long entity) {
        return name + "-" + serial(entity);
    }

    @Override
    public long find(String id) {
        checkOpen();
        long entity;
        try {
            entity = identity.entityWithSerial(Long.parseLong(id, id.lastIndexOf('-') + 1, id.length(), 10));
        } catch (NumberFormatException notMinted) {
            return NONE;
        }
        return entity != NONE && id(entity).equals(id) ? entity : NONE;
    }

    @Override
    public Class<?> classOf(long entity) {
        return lifecycle.archetypeAt(locate(entity)).entityClass();
    }

    public SortedMap<String, Record> state(long entity) {
        int location = locate(entity);
        SortedMap<String, Record> state = new TreeMap<>();
        for (StoredRecord component : lifecycle.archetypeAt(location).components()) {
            if (component.type().kind() != RecordType.Kind.DERIVED_COMPONENT) {
                state.put(component.layout().name(), component.read(location));
            }
        }
        return state;
    }

    /** The location of a live entity, or a negative number. */
    public int locateIfAlive(long entity) {
        int location = identity.slots().locate(entity);
        if (location < 0) {
            checkOpen();
        }
        return location;
    }

    /** The location of an entity that must be alive. */
    public int locate(long entity) {
        int location = identity.slots().locate(entity);
        if (location < 0) {
            throw notAlive(entity);
        }
        return location;
    }

    /** The location of an entity that must be alive and have the component. */
    public int locate(long entity, StoredRecord component) {
        int location = locate(entity);
        if (!component.isAt(location)) {
            throw lacks(entity, component);
        }
        return location;
    }

    public long entityAt(Chunk chunk, int row) {
        return identity.entityAt(chunk.location(row));
    }

    /** Copies the slots of a chunk's entities. No other live entity has an entity's slot, which it keeps for life. */
    public void copySlots(int chunkId, int[] slots, int rows) {
        identity.copySlots(chunkId, slots, rows);
    }

    public long entityInSlot(int slot) {
        return identity.slots().handleOf(slot);
    }

    public void checkOpen() {
        if (closed) {
            throw new IllegalStateException("The simulation '" + name + "' is closed");
        }
    }

    public boolean isClosed() {
        return closed;
    }

    @Override
    public void close() {
        closed = true;
        identity.slots().forgetAll();
        storage.close();
    }

    Identity identity() {
        return identity;
    }

    RuntimeException notAlive(long entity) {
        checkOpen();
        String problem;
        if (entity == NONE) {
            problem = "The handle is Entities.NONE.";
        } else if (Handles.isStandIn(entity)) {
            problem = "An entity from Commands.spawn exists only after the system; until then only commands accept it.";
        } else {
            problem = "The entity 0x%x is not alive in '%s'.".formatted(entity, name);
        }
        return new IllegalArgumentException(problem + " Check isAlive(entity) or has(entity) first.");
    }

    RuntimeException lacks(long entity, StoredRecord component) {
        return new IllegalArgumentException("%s, a %s, has no %s. Check has(entity) first, or add the component."
                .formatted(id(entity), classOf(entity).getSimpleName(), component));
    }
}
