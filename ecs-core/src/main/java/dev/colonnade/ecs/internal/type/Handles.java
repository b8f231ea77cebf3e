package dev.colonnade.ecs.internal.type;

/**
 * The bits of an entity's handle.
 *
 * <pre>
 * bit  63 | 62 ........... 32 | 31 ............. 0
 *       0 | generation, from 1 |       slot          a spawned entity
 *       1 |   task's stamp     |  number in task     the stand-in for one that a command will spawn
 * </pre>
 */
public final class Handles {
    private Handles() {}

    public static long standIn(int task, int number) {
        return Long.MIN_VALUE | of(number, task);
    }

    public static boolean isStandIn(long handle) {
        return handle < 0;
    }

    public static int standInTask(long standIn) {
        return generation(standIn);
    }

    public static int standInNumber(long standIn) {
        return slot(standIn);
    }

    /** Returns the handle, unless it is a stand-in, which would mean nothing once its command has run. */
    public static long storable(long handle) {
        if (isStandIn(handle)) {
            throw new IllegalArgumentException("An entity from Commands.spawn has no handle yet, so it cannot be stored"
                    + " directly. Set the field through the component's Commands.");
        }
        return handle;
    }

    public static long of(int slot, int generation) {
        return (long) generation << 32 | slot;
    }

    public static int slot(long handle) {
        return (int) handle;
    }

    public static int generation(long handle) {
        return (int) (handle >>> 32) & Integer.MAX_VALUE;
    }
}
