package dev.colonnade.simulation;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.Resource;
import dev.colonnade.ecs.State;
import dev.colonnade.ecs.internal.type.RecordType;
import dev.colonnade.ecs.internal.world.StoredRecord;
import dev.colonnade.ecs.internal.world.World;
import java.lang.annotation.Annotation;
import java.util.BitSet;
import java.util.function.LongUnaryOperator;

/** A component, a state or a resource as {@linkplain FlatRecord numbered fields}. It reaches a simulation between steps. */
public final class FlatState extends FlatRecord {
    private final Class<? extends Record> type;
    private final boolean isResource;

    private FlatState(Class<? extends Record> type, Plan plan, boolean isResource) {
        super(plan);
        this.type = type;
        this.isResource = isResource;
    }

    /**
     * One whose fields are all zero or empty.
     *
     * @throws IllegalArgumentException if the record is no component, state or resource
     */
    public static FlatState of(Class<? extends Record> type) {
        boolean isState = type.isAnnotationPresent(State.class);
        boolean isResource = type.isAnnotationPresent(Resource.class);
        Class<? extends Annotation> marker = isState ? State.class : isResource ? Resource.class : Component.class;
        RecordType<?> record = RecordType.of(type, marker);
        String name = isState ? type.getSimpleName() : record.parts().getFirst().name();
        return new FlatState(type, Plan.of(name, record.leaves(), isState ? 0 : name.length() + 1), isResource);
    }

    /** Another of the same record, whose fields are all zero or empty. */
    public FlatState blank() {
        return new FlatState(type, plan, isResource);
    }

    public Class<? extends Record> type() {
        return type;
    }

    public boolean isResource() {
        return isResource;
    }

    /**
     * Takes some fields from a simulation. Only one of variable length that has changed makes garbage.
     *
     * @param entity ignored for a resource
     * @param changed is cleared, and gets those of the fields that differ from what this held
     * @throws IllegalArgumentException if the entity lacks the record, or the simulation the resource
     */
    public void read(Simulation simulation, long entity, BitSet fields, BitSet changed) {
        World world = simulation.idleWorld();
        StoredRecord record = recordIn(world);
        int location = locationIn(world, entity, record);
        changed.clear();
        for (int field = fields.nextSetBit(0); field >= 0; field = fields.nextSetBit(field + 1)) {
            int leaf = plan.leafOfField().get(field);
            long word = record.partOf(leaf).readField(location, record.columnOf(leaf));
            if (fields().get(field).sizeBytes() > 0) {
                changed.set(field, word != values.words[leaf]);
                values.words[leaf] = word;
            } else if (!world.values().holds(word, (byte[]) values.packed[leaf])) {
                changed.set(field);
                values.packed[leaf] = world.values().get(word);
            }
        }
    }

    /**
     * Gives some fields to a simulation. An entity that lacks the component first gets it with its defaults.
     *
     * @param entity ignored for a resource
     */
    public void write(Simulation simulation, long entity, BitSet fields, LongUnaryOperator entities) {
        World world = simulation.idleWorld();
        StoredRecord record = recordIn(world);
        if (!isResource && !record.isAt(world.locate(entity))) {
            world.reshaper().add(entity, record, record.type().defaults());
        }
        int location = locationIn(world, entity, record);
        for (int field = fields.nextSetBit(0); field >= 0; field = fields.nextSetBit(field + 1)) {
            int leaf = plan.leafOfField().get(field);
            if (fields().get(field).sizeBytes() > 0) {
                record.partOf(leaf).writeField(location, record.columnOf(leaf), word(field, entities));
            } else {
                record.partOf(leaf).writePacked(location, record.columnOf(leaf), packed(field, entities));
            }
        }
    }

    private StoredRecord recordIn(World world) {
        return isResource
                ? world.resources().declared(type).stored()
                : world.records().of(type);
    }

    private int locationIn(World world, long entity, StoredRecord record) {
        return isResource ? world.resources().declared(type).location() : world.locate(entity, record);
    }
}
