package dev.colonnade.ecs.internal.command;

import dev.colonnade.ecs.internal.value.Encoded;
import dev.colonnade.ecs.internal.value.Leaf;
import dev.colonnade.ecs.internal.world.StoredRecord;
import org.jspecify.annotations.Nullable;

/** Records the commands for one component or state. Generated {@code Commands} types are built on it. */
public final class ComponentCommands {
    private final CommandBuffer buffer;
    private final int id;
    private final Leaf[] leaves;
    private final Encoded value;

    public ComponentCommands(CommandBuffer buffer, StoredRecord record) {
        this.buffer = buffer;
        id = record.id();
        leaves = record.type().leaves().toArray(Leaf[]::new);
        value = new Encoded(leaves.length);
    }

    /** Where to encode the value for the next {@link #add} or {@link #set}. */
    public Encoded value() {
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

    public void setField(long entity, int leaf, long word) {
        buffer.recordWithOperand(Operation.SET_FIELD, id, leaf, buffer.known(entity), checked(leaf, word));
    }

    public void setPacked(long entity, int leaf, @Nullable Object packed) {
        buffer.recordWithOperand(Operation.SET_PACKED, id, leaf, buffer.known(entity), buffer.keep(packed));
    }

    public void addToWhole(long entity, int leaf, long amount) {
        buffer.recordWithOperand(Operation.ADD_TO_FIELD, id, leaf, buffer.known(entity), amount);
    }

    public void addToReal(long entity, int leaf, double amount) {
        addToWhole(entity, leaf, Double.doubleToRawLongBits(amount));
    }

    private void recordValue(Operation operation, long entity) {
        for (int leaf = 0; leaf < leaves.length; leaf++) {
            value.words[leaf] =
                    leaves[leaf].isBoxed() ? buffer.keep(value.packed[leaf]) : checked(leaf, value.words[leaf]);
        }
        int at = buffer.record(operation, id, 0, buffer.known(entity), leaves.length);
        System.arraycopy(value.words, 0, buffer.words(), at, leaves.length);
    }

    private long checked(int leaf, long word) {
        return leaves[leaf].isReference() ? buffer.known(word) : word;
    }
}
