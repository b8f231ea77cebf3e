package dev.colonnade.storage.internal;

/**
 * The two counters that every change is stamped with.
 *
 * <p>The <em>mark</em> is part of the state: only the logic that owns the storage advances it, so what that logic sees
 * as changed is the same in every run. The <em>version</em> is for readers outside, such as a renderer. It only rises,
 * and they may advance it as often as they like without any effect on the state.
 */
public final class ChangeClock {
    private long mark = 1;
    private long version = 1;

    ChangeClock() {}

    public long mark() {
        return mark;
    }

    public long version() {
        return version;
    }

    /** Makes later changes newer than all so far. Returns the mark of those so far. */
    public long advanceMark() {
        return mark++;
    }

    /** Makes later changes newer than all so far. Returns the version of those so far. */
    public long advanceVersion() {
        return version++;
    }

    public void restoreMark(long saved) {
        mark = saved;
    }
}
