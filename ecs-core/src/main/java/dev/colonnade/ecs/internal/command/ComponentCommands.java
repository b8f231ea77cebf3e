package dev.colonnade.ecs.internal.command;

import dev.colonnade.ecs.internal.world.RecordType;
import dev.colonnade.ecs.internal.world.StoredRecord;

/** Records the commands for one component. Generated {@code Commands} types are built on it. */
public final class ComponentCommands {
    private final CommandBuffer buffer;
    private final RecordType<?> type;
    private final int id;
    private final long[] value;

    public ComponentCommands(CommandBuffer buffer, StoredRecord component) {
        this.buffer = buffer;
        type = component.type();
        id = component.id();
        value = new long[component.layout().fieldCount()];
    }

    /** Where to encode the value for the next {@link #add} or {@link #set}. */
    public long[] value() {
        return value;
    }

    public void add(long entity) {
        recordValue(Operation.ADD_COMPONENT, entity);
    }

    public void set(long entity) {
        recordValue(Operation.SET_COMPONENT, entity);
    }

    public void remove(long entity) {
        buffer.record(Operation.REMOVE_COMPONENT, id, 0, buffer.known(entity), 0);
    }

    public void setField(long entity, int field, long word) {
        buffer.recordWithOperand(Operation.SET_FIELD, id, field, buffer.known(entity), checked(field, word));
    }

    public void addToWhole(long entity, int field, long amount) {
        buffer.recordWithOperand(Operation.ADD_TO_FIELD, id, field, buffer.known(entity), amount);
    }

    public void addToReal(long entity, int field, double amount) {
        addToWhole(entity, field, Double.doubleToRawLongBits(amount));
    }

    private void recordValue(Operation operation, long entity) {
        for (int field = 0; field < value.length; field++) {
            checked(field, value[field]);
        }
        int at = buffer.record(operation, id, 0, buffer.known(entity), value.length);
        System.arraycopy(value, 0, buffer.words(), at, value.length);
    }

    private long checked(int field, long word) {
        return type.isReference(field) ? buffer.known(word) : word;
    }
}
