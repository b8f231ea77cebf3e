package dev.colonnade.ecs.internal.saved;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.SaveException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Shows a reference as its entity's ID, as null for none, or as its handle if the entity is dead. */
public final class SavedIds implements References {
    private final String prefix;
    private final SavedIdentities identities;
    private final Map<Long, String> givenBySerial = new HashMap<>();
    private final Map<String, Long> serialByGiven = new HashMap<>();
    private final int[] ranks;

    public SavedIds(String simulationName, SavedIdentities identities) {
        this.identities = identities;
        prefix = simulationName + "-";
        ranks = identities.ranks();
        identities.given().forEach(given -> serialByGiven.put(given.id(), given.serial()));
        serialByGiven.forEach((id, serial) -> givenBySerial.put(serial, id));
    }

    @Override
    public @Nullable Object show(long handle) {
        if (handle == Entities.NONE) {
            return null;
        }
        return isAlive(handle) ? idInSlot((int) handle) : (Object) handle;
    }

    @Override
    public long find(String id) {
        Long given = serialByGiven.get(id);
        int rank = Arrays.binarySearch(identities.serials(), given == null ? mintedSerial(id) : given);
        if (rank < 0 || !idInSlot((int) identities.handles()[rank]).equals(id)) {
            throw new SaveException("names '" + id + "', which is no entity of the save");
        }
        return identities.handles()[rank];
    }

    boolean isAlive(long handle) {
        int slot = (int) handle;
        return isUsed(slot) && handleInSlot(slot) == handle;
    }

    boolean isUsed(int slot) {
        return slot >= 0 && slot < ranks.length && ranks[slot] >= 0;
    }

    public long handleInSlot(int slot) {
        return identities.handles()[ranks[slot]];
    }

    long serialInSlot(int slot) {
        return identities.serials()[ranks[slot]];
    }

    String idInSlot(int slot) {
        long serial = serialInSlot(slot);
        return givenBySerial.getOrDefault(serial, prefix + serial);
    }

    private long mintedSerial(String id) {
        String number = id.startsWith(prefix) ? id.substring(prefix.length()) : "";
        return number.matches("\\d{1,18}") ? Long.parseLong(number) : 0;
    }
}
