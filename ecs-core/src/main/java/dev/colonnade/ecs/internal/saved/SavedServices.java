package dev.colonnade.ecs.internal.saved;

import dev.colonnade.ecs.SaveException;
import java.util.Collections;
import java.util.SortedMap;

/**
 * What services put in a save, by their saved names. It is never changed.
 *
 * @param bytes what each of them saved, which is portable and which it checks
 * @param checkpoints what some of them need to continue exactly, which nothing can check
 * @param trusted whether the checkpoints may be used
 */
public record SavedServices(SortedMap<String, byte[]> bytes, SortedMap<String, byte[]> checkpoints, boolean trusted) {

    public SavedServices {
        if (!bytes.keySet().containsAll(checkpoints.keySet())) {
            throw new SaveException("a checkpoint belongs to none of the services " + bytes.keySet());
        }
    }

    /** The only ones that are loaded, and the only ones that are written, so that a copy into a trusted place gains nothing. */
    public SortedMap<String, byte[]> trustedCheckpoints() {
        return trusted ? checkpoints : Collections.emptySortedMap();
    }
}
