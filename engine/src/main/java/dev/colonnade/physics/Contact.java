package dev.colonnade.physics;

import dev.colonnade.ecs.Entities;
import dev.colonnade.scene.Vector3;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;

/** Two bodies that touch, of which at least one has asked to be told. */
final class Contact {

    /**
     * @param collider the index of a static collider, whose entity is {@link Entities#NONE}
     * @param asks whether it was sent the start, and so is sent the end
     */
    record Side(long entity, int collider, String id, boolean asks) {
        private static final int FIXED_BYTES = Long.BYTES + 2 * Integer.BYTES + 1;

        boolean isIn(Slot slot) {
            return slot.spec != null && slot.owner == entity && slot.collider == collider;
        }

        int sizeBytes() {
            return FIXED_BYTES + Character.BYTES * id.length();
        }

        void write(ByteBuffer out) {
            out.putLong(entity).putInt(collider).put((byte) (asks ? 1 : 0)).putInt(id.length());
            for (int i = 0; i < id.length(); i++) {
                out.putChar(id.charAt(i));
            }
        }

        static Side read(ByteBuffer in) {
            long entity = in.getLong();
            int collider = in.getInt();
            boolean asks = in.get() != 0;
            int length = in.getInt();
            if (length < 0 || length > in.remaining() / Character.BYTES) {
                throw new BufferUnderflowException();
            }
            String id = in.asCharBuffer().limit(length).toString();
            in.position(in.position() + Character.BYTES * length);
            return new Side(entity, collider, id, asks);
        }
    }

    /** The older entity. */
    final Side first;

    final Side second;
    int firstSlot;
    int secondSlot;

    /** Whether it lasts beyond this step. */
    boolean holds;

    // Known in the step in which it starts. The normal pushes the first.
    boolean isNew;
    float depth = Float.NEGATIVE_INFINITY;
    Vector3 point = Vector3.ZERO;
    Vector3 normal = Vector3.ZERO;

    Contact(Side first, Side second) {
        this.first = first;
        this.second = second;
    }

    static long keyOf(int slot, int otherSlot) {
        return (long) Math.min(slot, otherSlot) << Integer.SIZE | Math.max(slot, otherSlot);
    }

    boolean isOf(long entity, long other) {
        return (first.entity == entity && second.entity == other) || (first.entity == other && second.entity == entity);
    }

    long key() {
        return keyOf(firstSlot, secondSlot);
    }
}
