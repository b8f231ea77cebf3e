package dev.colonnade.simulation;

import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.ecs.Json;
import dev.colonnade.ecs.LiveService;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.SimulationView;
import dev.colonnade.ecs.Spawn;
import dev.colonnade.ecs.internal.type.PartialState;
import dev.colonnade.ecs.internal.world.Bags;
import dev.colonnade.ecs.internal.world.ChunkReader;
import dev.colonnade.ecs.internal.world.EntityList;
import dev.colonnade.ecs.internal.world.Selection;
import dev.colonnade.ecs.internal.world.StoredRecord;
import dev.colonnade.ecs.internal.world.World;
import dev.colonnade.ecs.internal.world.WritePermit;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;

/**
 * The entities and resources of a {@link Simulation}: how they are spawned, found, read and written. The rules for threads and
 * memory that the simulation states hold here too.
 */
public abstract sealed class EntityStore implements SimulationView permits Simulation {
    final World world;
    final WritePermit direct;
    private final WritePermit acting;
    private final WritePermit reading;

    EntityStore(World world) {
        this.world = world;
        direct = world.gate().direct();
        acting = world.gate().acting();
        reading = world.gate().reading();
    }

    @Override
    public String name() {
        return world.name();
    }

    @Override
    public long tick() {
        return world.tick();
    }

    // Entities

    /** Spawns an entity with its class's defaults, and returns its handle. */
    public long spawn(Class<?> entityClass) {
        acting.check();
        return world.spawner().spawn(entityClass);
    }

    @Override
    public long spawn(Class<?> entityClass, Record... values) {
        acting.check();
        return world.spawner().spawn(entityClass, values);
    }

    @Override
    public long spawn(Spawn<?> spawn) {
        acting.check();
        return world.spawner().spawn(PartialState.of(spawn));
    }

    @Override
    public long spawn(String className, Map<String, ?> state, Record... values) {
        acting.check();
        return Bags.spawn(world, className, state, null, List.of(values));
    }

    @Override
    public long spawn(String className, Map<String, ?> state, String id, Record... values) {
        acting.check();
        return Bags.spawn(world, className, state, Objects.requireNonNull(id, "id"), List.of(values));
    }

    /**
     * Spawns {@code count} equal entities, all or none. Much faster than one at a time. Hooks run once all exist, and if one
     * throws, its entity and those after it are taken back.
     */
    public void spawnMany(Class<?> entityClass, int count, Record... values) {
        acting.check();
        world.spawner().spawnMany(entityClass, values, count, null);
    }

    /** Spawns an equal entity for each element of {@code handles}, all or none, and fills the array in spawn order. */
    public void spawnMany(Class<?> entityClass, long[] handles, Record... values) {
        acting.check();
        world.spawner().spawnMany(entityClass, values, handles.length, handles);
    }

    /** Sets aside the memory for this many more entities of a class, so that spawning them allocates none. */
    public void reserve(Class<?> entityClass, int count) {
        direct.check();
        world.spawner().reserve(entityClass, count);
    }

    @Override
    public boolean despawn(long entity) {
        acting.check();
        return world.despawner().despawn(entity);
    }

    /** Despawns the first {@code count} entities of an array, and returns how many were alive. Faster than one by one. */
    public int despawnMany(long[] entities, int count) {
        acting.check();
        Objects.checkFromIndexSize(0, count, entities.length);
        return world.despawner().despawnMany(entities, count);
    }

    @Override
    public int entityCount() {
        return world.entityCount();
    }

    @Override
    public boolean isAlive(long entity) {
        return world.isAlive(entity);
    }

    @Override
    public long serial(long entity) {
        return world.serial(entity);
    }

    @Override
    public int slotOf(long entity) {
        return world.slotOf(entity);
    }

    @Override
    public String id(long entity) {
        return world.id(entity);
    }

    @Override
    public long find(String id) {
        return world.find(id);
    }

    @Override
    public Class<?> classOf(long entity) {
        return world.classOf(entity);
    }

    @Override
    public boolean hasBehavior(long entity, Class<?> behavior) {
        return world.hasBehavior(entity, behavior);
    }

    @Override
    public boolean hasTag(long entity, String tag) {
        return world.hasTag(entity, tag);
    }

    @Override
    public List<String> tags(long entity) {
        return world.tags(entity);
    }

    /** Does nothing if the entity has the tag. */
    public void addTag(long entity, String tag) {
        direct.check();
        world.family().setTag(entity, tag, true);
    }

    /** Does nothing if the entity lacks the tag. */
    public void removeTag(long entity, String tag) {
        direct.check();
        world.family().setTag(entity, tag, false);
    }

    @Override
    public long parentOf(long entity) {
        return world.parentOf(entity);
    }

    @Override
    public long[] childrenOf(long entity) {
        return world.childrenOf(entity);
    }

    @Override
    public long firstChildOf(long entity) {
        return world.firstChildOf(entity);
    }

    @Override
    public long nextSiblingOf(long entity) {
        return world.nextSiblingOf(entity);
    }

    /**
     * Makes an entity the child of another, or of {@link #NONE}.
     *
     * @throws IllegalArgumentException if that would make a cycle
     */
    public void setParent(long entity, long parent) {
        direct.check();
        world.family().setParent(entity, parent);
    }

    @Override
    public SortedMap<String, Class<?>> entityClasses() {
        return world.archetypes().classesByName();
    }

    @Override
    public Query query(Filter filter) {
        reading.check();
        return new EntityList(world, Selection.of(world, filter), reading, EntityList.User.OUTSIDE).refresh();
    }

    /** A reader of the columns of the entities that match, for a renderer or another consumer of bulk data. */
    public Chunks chunks(Filter filter) {
        direct.check();
        return new Chunks(new ChunkReader(world, filter), world.gate());
    }

    // State and resources

    @Override
    public boolean has(long entity, Class<? extends Record> type) {
        StoredRecord record = record(type, reading);
        int location = world.locateIfAlive(entity);
        return location >= 0 && record.isAt(location);
    }

    @Override
    public <T extends Record> T get(long entity, Class<T> type) {
        StoredRecord record = record(type, reading);
        return type.cast(record.read(world.locate(entity, record)));
    }

    @Override
    public Json state(long entity) {
        reading.check();
        return Bags.of(world, entity);
    }

    /** Makes a reader of the value at a path, such as {@code vitals, health, current}. A number in the path is an index of a list. */
    public FieldReader fieldReader(List<String> path) {
        return new FieldReader(world, reading::check, path);
    }

    /**
     * Overwrites some of the entity's {@linkplain #state bag}. A record may be given in part.
     *
     * @throws IllegalArgumentException naming the field, if there is no such field or it cannot hold the value; then nothing
     *     has changed
     */
    public void setState(long entity, Map<String, ?> fields) {
        direct.check();
        Bags.patch(world, entity, fields);
    }

    /** Overwrites a component or state that the entity has. In a loop, {@link Simulation#access} is faster. */
    public void set(long entity, Record value) {
        StoredRecord record = record(value.getClass(), direct);
        record.write(world.locate(entity, record), record.encode(value));
    }

    /** Adds a component, or overwrites it if the entity has it. */
    public void add(long entity, Record value) {
        StoredRecord record = record(value.getClass(), direct);
        world.reshaper().add(entity, record, record.encode(value));
    }

    /**
     * Removes a component that was added at run time, and returns whether the entity had it.
     *
     * @throws IllegalArgumentException if the entity's class declares the component
     */
    public boolean remove(long entity, Class<? extends Record> component) {
        return world.reshaper().remove(entity, record(component, direct));
    }

    @Override
    public <T extends Record> T resource(Class<T> resource) {
        reading.check();
        return world.resources().get(resource);
    }

    /** Makes a resource's generated {@code View}, which reads its present value and allocates nothing. Keep it: it is valid as long as the simulation. */
    public <T> T resourceView(Class<T> view) {
        direct.check();
        return world.resources().view(view, "View", "VIEW");
    }

    /**
     * Makes a resource's generated {@code Ref}, which also writes it in place. It is for code between steps, and for a
     * {@link LiveService}, whose systems run alone: the scheduler knows nothing of what it writes. Another service may use it only
     * if every system that reaches the resource takes that service too. Keep it, as a view.
     */
    public <T> T resourceRef(Class<T> ref) {
        direct.check();
        return world.resources().view(ref, "Ref", "REF");
    }

    /** Overwrites a resource that the simulation has. */
    public void setResource(Record value) {
        direct.check();
        world.resources().set(value);
    }

    @Override
    public GameRandom random() {
        acting.check();
        return world.random();
    }

    World idleWorld() {
        direct.check();
        return world;
    }

    StoredRecord record(Class<?> type, WritePermit permit) {
        permit.check();
        return world.records().of(type);
    }
}
