package dev.colonnade.ecs.internal.command;

import dev.colonnade.ecs.internal.world.Handles;
import dev.colonnade.ecs.internal.world.StoredRecord;
import dev.colonnade.ecs.internal.world.World;
import java.util.Arrays;

/** Applies recorded commands to a world, on the simulation's thread. */
public final class CommandPlayer {
    private final World world;

    /** The handles that the current task's stand-ins have turned out to be. */
    private long[] spawned = new long[16];

    private int spawnCount;

    public CommandPlayer(World world) {
        this.world = world;
    }

    /** Applies the commands of one task, which lie between two indices of a buffer. */
    public void play(CommandBuffer buffer, int from, int to) {
        long[] words = buffer.words();
        spawnCount = 0;
        for (int at = from; at < to; ) {
            at += 2 + apply(words[at], words[at + 1], words, at + 2);
        }
    }

    /** Returns the number of operands that the command had. */
    private int apply(long header, long target, long[] words, int operands) {
        Operation operation = CommandBuffer.operationOf(header);
        int subject = CommandBuffer.subjectOf(header);
        int field = CommandBuffer.fieldOf(header);
        return switch (operation) {
            case SPAWN -> {
                spawn(subject);
                yield 0;
            }
            case DESPAWN -> {
                world.lifecycle().despawn(resolve(target));
                yield 0;
            }
            case REMOVE_COMPONENT -> {
                remove(locate(target), record(subject));
                yield 0;
            }
            case ADD_COMPONENT, SET_COMPONENT -> {
                writeComponent(operation, locate(target), record(subject), words, operands);
                yield record(subject).layout().fieldCount();
            }
            case SET_FIELD, ADD_TO_FIELD -> {
                writeField(operation, locate(target), record(subject), field, words[operands]);
                yield 1;
            }
            case REDUCE_SUM, REDUCE_MIN, REDUCE_MAX -> {
                writeField(operation, (int) target, record(subject), field, words[operands]);
                yield 1;
            }
        };
    }

    private void spawn(int archetype) {
        if (spawnCount == spawned.length) {
            spawned = Arrays.copyOf(spawned, 2 * spawnCount);
        }
        spawned[spawnCount++] =
                world.lifecycle().spawn(world.archetypes().byId(archetype).entityClass());
    }

    private void remove(int location, StoredRecord component) {
        if (location >= 0) {
            world.lifecycle().remove(location, component);
        }
    }

    private void writeComponent(Operation operation, int location, StoredRecord component, long[] words, int from) {
        if (location < 0 || (operation == Operation.SET_COMPONENT && !component.isAt(location))) {
            return;
        }
        for (int field = 0; field < component.layout().fieldCount(); field++) {
            words[from + field] = resolveField(component, field, words[from + field]);
        }
        world.lifecycle().add(location, component, words, from);
    }

    private void writeField(Operation operation, int location, StoredRecord stored, int field, long operand) {
        if (location < 0 || !stored.isAt(location)) {
            return;
        }
        long word = operation == Operation.SET_FIELD
                ? resolveField(stored, field, operand)
                : FieldArithmetic.combine(
                        operation,
                        stored.layout().fields().get(field).type(),
                        stored.readField(location, field),
                        operand);
        stored.writeField(location, field, word);
    }

    private StoredRecord record(int id) {
        return world.records().byId(id);
    }

    private int locate(long entity) {
        return world.locateIfAlive(resolve(entity));
    }

    private long resolve(long entity) {
        return Handles.isStandIn(entity) ? spawned[Handles.standInNumber(entity)] : entity;
    }

    private long resolveField(StoredRecord stored, int field, long word) {
        return stored.type().isReference(field) ? resolve(word) : word;
    }
}
