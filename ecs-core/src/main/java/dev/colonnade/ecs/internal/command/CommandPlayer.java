package dev.colonnade.ecs.internal.command;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.internal.event.SimulationEvents;
import dev.colonnade.ecs.internal.type.Handles;
import dev.colonnade.ecs.internal.value.Encoded;
import dev.colonnade.ecs.internal.value.Leaf;
import dev.colonnade.ecs.internal.world.StoredComponent;
import dev.colonnade.ecs.internal.world.StoredRecord;
import dev.colonnade.ecs.internal.world.World;
import java.util.List;
import org.agrona.collections.LongArrayList;

/** Applies recorded commands to a world, on the simulation's thread. */
public final class CommandPlayer {
    private final World world;
    private final SimulationEvents events;

    /** The handles that the current task's stand-ins have turned out to be. */
    private final LongArrayList spawned = new LongArrayList();

    private Encoded value = new Encoded(0);

    public CommandPlayer(World world, SimulationEvents events) {
        this.world = world;
        this.events = events;
    }

    /** Applies the commands of one task, which lie between two indices of a buffer, and then creates what they spawned. */
    public void play(CommandBuffer buffer, int from, int to) {
        spawned.clear();
        for (int at = from; at < to; ) {
            at += 2 + apply(buffer, at);
        }
        for (int i = 0; i < spawned.size(); i++) {
            world.spawner().create(spawned.getLong(i));
        }
    }

    /** Returns the number of operands that the command had. */
    private int apply(CommandBuffer buffer, int at) {
        long[] words = buffer.words();
        Operation operation = CommandBuffer.operationOf(words[at]);
        int subject = CommandBuffer.subjectOf(words[at]);
        int leaf = CommandBuffer.fieldOf(words[at]);
        long target = resolve(words[at + 1]);
        int operands = at + 2;
        return switch (operation) {
            case SPAWN -> {
                spawned.addLong(world.spawner()
                        .spawnUnborn(world.archetypes().byId(subject).entityClass()));
                yield 0;
            }
            case DESPAWN -> {
                world.despawner().despawn(target);
                yield 0;
            }
            case REMOVE_COMPONENT -> {
                if (world.isAlive(target)) {
                    world.reshaper().remove(target, record(subject));
                }
                yield 0;
            }
            case ADD_COMPONENT, SET_COMPONENT -> {
                writeRecord(operation, target, record(subject), buffer, operands);
                yield record(subject).leafCount();
            }
            case SET_FIELD, SET_PACKED, ADD_TO_FIELD -> {
                writeField(operation, world.locateIfAlive(target), record(subject), leaf, buffer, words[operands]);
                yield 1;
            }
            case REDUCE_SUM, REDUCE_MIN, REDUCE_MAX -> {
                writeField(operation, (int) target, record(subject), leaf, buffer, words[operands]);
                yield 1;
            }
            case ADD_TAG, REMOVE_TAG -> {
                if (world.isAlive(target) && buffer.kept(words[operands]) instanceof String tag) {
                    world.family().setTag(target, tag, operation == Operation.ADD_TAG);
                }
                yield 1;
            }
            case SET_PARENT -> {
                long parent = resolve(words[operands]);
                if (world.isAlive(target) && (parent == Entities.NONE || world.isAlive(parent))) {
                    world.family().setParent(target, parent);
                }
                yield 1;
            }
            case BROADCAST, SEND -> {
                int count = (int) words[operands];
                resolveAll(events.typeOf(subject).leaves(), words, operands + 1);
                events.emit(subject, operation == Operation.SEND, target, words, operands + 1, count);
                yield 1 + count;
            }
        };
    }

    private void writeRecord(Operation operation, long entity, StoredRecord record, CommandBuffer buffer, int from) {
        int location = world.locateIfAlive(entity);
        if (location < 0 || (operation == Operation.SET_COMPONENT && !record.isAt(location))) {
            return;
        }
        List<Leaf> leaves = record.type().leaves();
        long[] words = buffer.words();
        resolveAll(leaves, words, from);
        if (value.words.length < leaves.size()) {
            value = new Encoded(leaves.size());
        }
        for (int leaf = 0; leaf < leaves.size(); leaf++) {
            value.words[leaf] = words[from + leaf];
            value.packed[leaf] = leaves.get(leaf).isBoxed() ? buffer.kept(words[from + leaf]) : null;
        }
        if (operation == Operation.SET_COMPONENT) {
            record.write(location, value);
        } else {
            world.reshaper().add(entity, record, value);
        }
    }

    private void writeField(
            Operation operation, int location, StoredRecord record, int leaf, CommandBuffer buffer, long operand) {
        StoredComponent part = record.partOf(leaf);
        if (location < 0 || !part.isAt(location)) {
            return;
        }
        int column = record.columnOf(leaf);
        Leaf type = record.type().leaves().get(leaf);
        switch (operation) {
            case SET_PACKED -> part.writePacked(location, column, buffer.kept(operand));
            case SET_FIELD -> part.writeField(location, column, type.isReference() ? resolve(operand) : operand);
            default -> {
                long word =
                        FieldArithmetic.combine(operation, type.primitive(), part.readField(location, column), operand);
                part.writeField(location, column, word);
            }
        }
    }

    private void resolveAll(List<Leaf> leaves, long[] words, int from) {
        for (int leaf = 0; leaf < leaves.size(); leaf++) {
            if (leaves.get(leaf).isReference()) {
                words[from + leaf] = resolve(words[from + leaf]);
            }
        }
    }

    private StoredRecord record(int id) {
        return world.records().byId(id);
    }

    private long resolve(long entity) {
        return Handles.isStandIn(entity) ? spawned.getLong(Handles.standInNumber(entity)) : entity;
    }
}
