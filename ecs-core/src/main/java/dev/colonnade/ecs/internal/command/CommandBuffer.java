package dev.colonnade.ecs.internal.command;

import dev.colonnade.ecs.Commands;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.ecs.internal.event.EventSink;
import dev.colonnade.ecs.internal.event.EventType;
import dev.colonnade.ecs.internal.type.Handles;
import dev.colonnade.ecs.internal.world.Archetypes;
import dev.colonnade.ecs.internal.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The commands that one thread records for one system, as 64-bit words. Each is a header, a target and any operands:
 *
 * <pre>
 * bit  63 ......... 32 | 31 ... 8 | 7 ..... 0
 *        subject id    |  field   | operation     then the target: a handle, or a resource's location
 * </pre>
 *
 * The subject is a record, an archetype or an event's key. An operand that is an object, such as a packed value, is its
 * index in a list beside the words.
 */
public final class CommandBuffer implements Commands {
    private final World world;
    private final String systemName;
    private final List<@Nullable Object> objects = new ArrayList<>();
    private long[] words = new long[0];
    private int size;

    private @Nullable Thread recorder;
    private int taskStamp;
    private int spawnsInTask;

    public CommandBuffer(World world, String systemName) {
        this.world = world;
        this.systemName = systemName;
    }

    /** Lets the calling thread record the commands of one task, which is one chunk or one once-a-step call. */
    public void beginTask(int task) {
        recorder = Thread.currentThread();
        // The mark differs in every run of a system, so a stand-in that was kept from another run is recognised.
        taskStamp = (int) GameRandom.derive(world.storage().clock().mark(), task) & Integer.MAX_VALUE;
        spawnsInTask = 0;
    }

    public void endTask() {
        recorder = null;
    }

    /** The number of words recorded. */
    public int size() {
        return size;
    }

    public void clear() {
        size = 0;
        objects.clear();
    }

    @Override
    public long spawn(Class<?> entityClass) {
        int archetype = Archetypes.idOf(world.archetypes().ofClass(entityClass));
        record(Operation.SPAWN, archetype, 0, 0, 0);
        return Handles.standIn(taskStamp, spawnsInTask++);
    }

    @Override
    public void despawn(long entity) {
        record(Operation.DESPAWN, 0, 0, known(entity), 0);
    }

    @Override
    public void addTag(long entity, String tag) {
        recordWithOperand(Operation.ADD_TAG, 0, 0, known(entity), keep(Objects.requireNonNull(tag, "tag")));
    }

    @Override
    public void removeTag(long entity, String tag) {
        recordWithOperand(Operation.REMOVE_TAG, 0, 0, known(entity), keep(Objects.requireNonNull(tag, "tag")));
    }

    @Override
    public void setParent(long entity, long parent) {
        recordWithOperand(Operation.SET_PARENT, 0, 0, known(entity), known(parent));
    }

    /** A sink whose events are recorded as commands. Their first operand is the length of the payload. */
    public EventSink sink(EventType type) {
        return new EventSink() {
            @Override
            public int claim(boolean targeted, long target, int payloadWords) {
                int at = record(
                        targeted ? Operation.SEND : Operation.BROADCAST, type.key(), 0, target, 1 + payloadWords);
                words[at] = payloadWords;
                return at + 1;
            }

            @Override
            public void put(int index, long word) {
                words[index] = word;
            }

            @Override
            public void commit(int payload) {}

            @Override
            public long reference(long entity) {
                return known(entity);
            }
        };
    }

    /** Returns the operand that stands for an object. */
    long keep(@Nullable Object object) {
        checkRecording();
        objects.add(object);
        return objects.size() - 1L;
    }

    @Nullable
    Object kept(long operand) {
        return objects.get((int) operand);
    }

    long[] words() {
        return words;
    }

    /** Returns the handle, unless it is a stand-in that this task did not get from {@link #spawn}. */
    long known(long entity) {
        if (Handles.isStandIn(entity)) {
            int number = Handles.standInNumber(entity);
            if (Handles.standInTask(entity) != taskStamp || number < 0 || number >= spawnsInTask) {
                throw new IllegalArgumentException(
                        "The result of Commands.spawn is valid only within the call of the system that got it");
            }
        }
        return entity;
    }

    void checkRecording() {
        if (recorder != Thread.currentThread()) {
            throw new IllegalStateException(
                    "The commands, emitters and reductions of " + systemName + " were used outside its call");
        }
    }

    /** Adds a command, and returns the index in {@link #words} at which its operands belong. */
    int record(Operation operation, int subject, int field, long target, int operands) {
        checkRecording();
        int at = size;
        int end = Math.addExact(at, 2 + operands);
        if (end > words.length) {
            words = Arrays.copyOf(words, Math.max(end + 64, 2 * words.length));
        }
        words[at] = (long) subject << 32 | (long) field << 8 | operation.code();
        words[at + 1] = target;
        size = end;
        return at + 2;
    }

    void recordWithOperand(Operation operation, int subject, int field, long target, long operand) {
        int at = record(operation, subject, field, target, 1);
        words[at] = operand;
    }

    static Operation operationOf(long header) {
        return Operation.ofCode((int) header & 0xFF);
    }

    static int subjectOf(long header) {
        return (int) (header >>> 32);
    }

    static int fieldOf(long header) {
        return (int) header >>> 8;
    }
}
