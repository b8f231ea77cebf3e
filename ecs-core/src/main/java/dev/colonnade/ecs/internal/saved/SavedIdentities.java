package dev.colonnade.ecs.internal.saved;

import dev.colonnade.ecs.SaveException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.LongStream;

/**
 * Who is alive, and which handles and IDs come next.
 *
 * @param handles the live entities in spawn order
 * @param serials theirs
 * @param free the last handle of each slot that waits for reuse, in the order of reuse. A slot that is neither live nor free
 *     is never used again.
 * @param given every ID that was not minted, oldest first
 * @param firstOwn the first serial that this simulation minted, and not one that it was rebuilt from
 * @param inherited the earlier serials that came over in that rebuild
 */
@SuppressWarnings("ArrayRecordComponent") // It is never changed or compared.
public record SavedIdentities(
        long nextSerial,
        int slotCount,
        long[] handles,
        long[] serials,
        long[] free,
        List<GivenId> given,
        long firstOwn,
        long[] inherited) {
    private static final long MAX_SERIAL = 1L << 44;
    private static final int MAX_UNUSED_SLOTS = 1 << 20;

    public record GivenId(String id, long serial) {}

    /** By slot, each live entity's place in the spawn order, or -1. */
    public int[] ranks() {
        int[] ranks = new int[slotCount];
        Arrays.fill(ranks, -1);
        for (int rank = 0; rank < handles.length; rank++) {
            ranks[(int) handles[rank]] = rank;
        }
        return ranks;
    }

    void check() {
        if (nextSerial < 1 || nextSerial > MAX_SERIAL) {
            throw new SaveException(
                    "the next serial is %d, and must be from 1 to %d".formatted(nextSerial, MAX_SERIAL));
        } else if (slotCount < 0
                || slotCount > (long) handles.length + free.length + MAX_UNUSED_SLOTS
                || serials.length != handles.length) {
            throw new SaveException("%d slots and %d serials do not go with %d entities"
                    .formatted(slotCount, serials.length, handles.length));
        }
        BitSet used = new BitSet();
        LongStream.concat(LongStream.of(handles), LongStream.of(free)).forEach(handle -> {
            int slot = (int) handle;
            if (handle >> Integer.SIZE < 1 || slot < 0 || slot >= slotCount || used.get(slot)) {
                throw new SaveException("the handle " + handle + " has no generation, or no slot of its own");
            }
            used.set(slot);
        });
        if (LongStream.of(free).anyMatch(handle -> handle >> Integer.SIZE == Integer.MAX_VALUE)) {
            throw new SaveException("a slot that has used its last generation waits for reuse");
        }
        for (int rank = 0; rank < serials.length; rank++) {
            if (serials[rank] <= (rank == 0 ? 0 : serials[rank - 1]) || serials[rank] >= nextSerial) {
                throw new SaveException(
                        "the serial %d is repeated, or is not from 1 to %d".formatted(serials[rank], nextSerial - 1));
            }
        }
        if (given.stream().anyMatch(one -> one.id().isBlank() || one.serial() < 0 || one.serial() >= nextSerial)) {
            throw new SaveException("a given ID is blank, or belongs to a serial that was never minted");
        }
    }
}
