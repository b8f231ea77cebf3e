package dev.colonnade.ecs.internal.behavior;

import dev.colonnade.ecs.internal.world.World;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.LongConsumer;

/**
 * The entities of some classes in spawn order, so that a pass over them need not look at any other. Dead ones stay until
 * there are enough to be worth removing. It is no part of the state: after a restore it is listed again when next used.
 */
final class Roster {
    private final World world;
    private final BitSet classes;
    private final LongConsumer listIfMember = this::listIfMember;
    private long[] entities = new long[0];
    private int[] classIndices = new int[0];
    private int size;
    private boolean current;
    private int walkers;
    private int deadSeen;

    Roster(World world, BitSet classes) {
        this.world = world;
        this.classes = classes;
    }

    void add(long entity, int classIndex) {
        if (!current) {
            return;
        }
        if (size == entities.length) {
            makeRoom();
        }
        entities[size] = entity;
        classIndices[size++] = classIndex;
    }

    void invalidate() {
        current = false;
    }

    /** Returns how many there are now. They keep their indices until {@link #endWalk}. */
    int beginWalk() {
        if (!current) {
            size = 0;
            current = true;
            if (!classes.isEmpty()) {
                world.forEachEntity(listIfMember);
            }
        } else if (walkers == 0 && deadSeen > size / 8) {
            dropDead();
        }
        deadSeen = 0;
        walkers++;
        return size;
    }

    void endWalk() {
        walkers--;
    }

    /** Moves a frame to one of the entities, and returns whether that is alive. */
    boolean visit(int index, Frame frame) {
        long entity = entities[index];
        int location = world.locateIfAlive(entity);
        if (location < 0) {
            deadSeen++;
            return false;
        }
        frame.visit(entity, location, classIndices[index]);
        return true;
    }

    private void listIfMember(long entity) {
        int classIndex =
                world.archetypes().at(world.locate(entity)).definition().index();
        if (classes.get(classIndex)) {
            add(entity, classIndex);
        }
    }

    private void makeRoom() {
        if (walkers == 0) {
            dropDead();
        }
        if (size >= entities.length - entities.length / 4) {
            entities = Arrays.copyOf(entities, entities.length + entities.length / 2 + 64);
            classIndices = Arrays.copyOf(classIndices, entities.length);
        }
    }

    private void dropDead() {
        int kept = 0;
        for (int i = 0; i < size; i++) {
            if (world.isAlive(entities[i])) {
                entities[kept] = entities[i];
                classIndices[kept++] = classIndices[i];
            }
        }
        size = kept;
    }
}
