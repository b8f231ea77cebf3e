package dev.colonnade.animation.internal.base;

import org.agrona.collections.Int2ObjectHashMap;
import org.jspecify.annotations.Nullable;

/** The keys that state holds in place of names, and the names behind some keys. Any thread may use it, and reading takes no lock. */
public final class Names {
    /** Of what an entity plays until it is told otherwise. */
    public static final int DEFAULT = 0;

    /** Of the rest pose. */
    public static final int REST = 1;

    public static final int IDLE = keyOf(Roles.IDLE);
    public static final int WALK = keyOf(Roles.WALK);
    public static final int RUN = keyOf(Roles.RUN);

    private volatile Int2ObjectHashMap<String> byKey = new Int2ObjectHashMap<>();

    /** FNV-1a, kept clear of the two keys that have no name. Saves hold it, so it must never change. */
    public static int keyOf(String name) {
        int hash = 0x811c9dc5;
        for (int i = 0; i < name.length(); i++) {
            hash = (hash ^ name.charAt(i)) * 0x01000193;
        }
        return hash == DEFAULT || hash == REST ? ~hash : hash;
    }

    /** Returns whether the key is new. */
    public boolean add(int key, String name) {
        return find(key) == null && addAlone(key, name);
    }

    public @Nullable String find(int key) {
        return byKey.get(key);
    }

    private synchronized boolean addAlone(int key, String name) {
        Int2ObjectHashMap<String> more = new Int2ObjectHashMap<>(byKey);
        boolean isNew = more.put(key, name) == null;
        byKey = more;
        return isNew;
    }
}
