package dev.colonnade.ecs.internal.world;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.internal.relation.Relations;
import dev.colonnade.ecs.internal.type.Handles;
import dev.colonnade.ecs.internal.value.Values;
import dev.colonnade.storage.internal.Chunk;
import dev.colonnade.storage.internal.Storage;
import java.util.List;
import java.util.function.LongConsumer;

/** All the entities and resources of one simulation, and the answers to who is alive in it. */
public final class World implements Entities, AutoCloseable {
    /** Where identities start and end. Tests bring the ends within reach. */
    record Limits(int slots, int generation, long firstSerial) {
        static final Limits REAL = new Limits(SlotTable.MAX_SLOTS, Integer.MAX_VALUE, 1);
    }

    private final String name;
    private final GameRandom random;
    private final Storage storage;
    private final Values values;
    private final Identity identity;
    private final Relations relations;
    private final Records records;
    private final Resources resources;
    private final Archetypes archetypes;
    private final RowRemover rows;
    private final Family family;
    private final Spawner spawner;
    private final Despawner despawner;
    private final Reshaper reshaper;
    private final Gate gate;
    private Hooks hooks = Hooks.NONE;
    private boolean watched;
    private long seed;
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
        values = new Values(storage.heap());
        identity = new Identity(name, storage, limits);
        relations = new Relations(storage.memory());
        records = new Records(storage, values);
        resources = new Resources(storage, records);
        archetypes = new Archetypes(storage, records, identity.slotColumn());
        rows = new RowRemover(storage, identity, archetypes);
        family = new Family(this);
        spawner = new Spawner(this);
        despawner = new Despawner(this);
        reshaper = new Reshaper(this);
        gate = new Gate(this);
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

    public Values values() {
        return values;
    }

    public Ids ids() {
        return identity.ids();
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

    public RowRemover rows() {
        return rows;
    }

    public Family family() {
        return family;
    }

    public Spawner spawner() {
        return spawner;
    }

    public Despawner despawner() {
        return despawner;
    }

    public Reshaper reshaper() {
        return reshaper;
    }

    public Gate gate() {
        return gate;
    }

    public void setHooks(Hooks behaviors) {
        hooks = behaviors;
    }

    /** Has a log told of each entity that gets a component, or of each that loses it. */
    public void watch(StoredComponent component, EntityLog log, boolean added) {
        component.watch(log, added);
        watched = true;
    }

    /** A count that rises with every change to what a query would list. It is no part of the state. */
    public long structureChanges() {
        return identity.changes() + relations.changes();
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
        return ids().idOf(serial(entity));
    }

    @Override
    public long find(String id) {
        checkOpen();
        return identity.find(id);
    }

    @Override
    public Class<?> classOf(long entity) {
        return archetypes.at(locate(entity)).entityClass();
    }

    @Override
    public boolean hasBehavior(long entity, Class<?> behavior) {
        int location = locateIfAlive(entity);
        if (location >= 0 && archetypes.at(location).definition().behaviors().contains(behavior)) {
            return true;
        }
        if (!behavior.isAnnotationPresent(Behavior.class)) {
            throw new IllegalArgumentException(behavior.getName() + " is not marked @Behavior");
        }
        return false;
    }

    @Override
    public boolean hasTag(long entity, String tag) {
        return isAlive(entity) && tags(entity).contains(tag);
    }

    @Override
    public List<String> tags(long entity) {
        return family.tags(entity);
    }

    @Override
    public long parentOf(long entity) {
        return family.parentOf(entity);
    }

    @Override
    public long[] childrenOf(long entity) {
        return family.childrenOf(entity);
    }

    @Override
    public long firstChildOf(long entity) {
        return entityOrNone(relations.firstChild(slotOf(entity)));
    }

    @Override
    public long nextSiblingOf(long entity) {
        int slot = slotOf(entity);
        return relations.parent(slot) == Relations.NONE ? NONE : entityOrNone(relations.nextSibling(slot));
    }

    @Override
    public int slotOf(long entity) {
        locate(entity);
        return Handles.slot(entity);
    }

    /** Visits the live entities in spawn order. The action must not spawn. */
    public void forEachEntity(LongConsumer action) {
        SpawnLog log = identity.log();
        for (int index = 0; index < log.size(); index++) {
            int slot = log.slotAt(index);
            if (slot != SpawnLog.NO_SLOT) {
                action.accept(entityInSlot(slot));
            }
        }
    }

    /** The serial that the next entity will have, unless its number is taken. */
    public long nextSerial() {
        return identity.nextSerial();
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

    /** The location of an entity that must be alive and have the record. */
    public int locate(long entity, StoredRecord record) {
        int location = locate(entity);
        if (!record.isAt(location)) {
            throw lacks(entity, record);
        }
        return location;
    }

    /** The entity of a row, which is none for a {@linkplain RowRemover gap}. */
    public long entityAt(Chunk chunk, int row) {
        return identity.entityAt(chunk.location(row));
    }

    /** Copies the slots of a chunk's entities. No other live entity has an entity's slot, which it keeps for life. */
    public void copySlots(int chunkId, int[] slots, int rowCount) {
        identity.copySlots(chunkId, slots, rowCount);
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
        values.dropObjects();
        storage.close();
    }

    long entityOrNone(int slot) {
        return slot == Relations.NONE ? NONE : entityInSlot(slot);
    }

    Identity identity() {
        return identity;
    }

    Relations relations() {
        return relations;
    }

    Hooks hooks() {
        return hooks;
    }

    boolean isWatched() {
        return watched;
    }

    void restoreTime(long savedTick, long savedSeed) {
        tick = savedTick;
        seed = savedSeed;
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

    RuntimeException lacks(long entity, StoredRecord record) {
        return new IllegalArgumentException("%s, a %s, has no %s. Check has(entity) first, or add the component."
                .formatted(id(entity), classOf(entity).getSimpleName(), record));
    }
}
