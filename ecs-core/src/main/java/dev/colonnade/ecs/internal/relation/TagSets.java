package dev.colonnade.ecs.internal.relation;

import dev.colonnade.storage.internal.Image;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import org.agrona.collections.Int2ObjectHashMap;
import org.agrona.collections.IntArrayList;
import org.jspecify.annotations.Nullable;

/**
 * Numbers the combinations of tags that entities have, so that an entity's tags are one int. Numbers are reused: when
 * there are twice as many as before, those that no entity has are freed.
 */
final class TagSets {
    private static final int NO_TAGS = SlotLists.NONE;
    private static final int FIRST_LIMIT = 256;

    private final IntPredicate isUsed;

    /** By number. A free number has the empty list. */
    private final List<List<String>> sets = new ArrayList<>();

    private final IntArrayList free = new IntArrayList();

    /** Sorted, because a hash map would compare lists with an iterator, which is garbage. */
    private final Map<List<String>, Integer> numbers = new TreeMap<>(TagSets::compare);

    private final Map<String, IntArrayList> byTag = new HashMap<>();

    /** For a set's number: what adding or removing a tag was found to lead to, so that doing it again makes no garbage. */
    private final Int2ObjectHashMap<Map<String, List<String>>> toggled = new Int2ObjectHashMap<>();

    private int limit = FIRST_LIMIT;

    TagSets(IntPredicate isUsed) {
        this.isUsed = isUsed;
    }

    /** No number is as high as this. */
    int count() {
        return sets.size();
    }

    List<String> tags(int number) {
        return number == NO_TAGS ? List.of() : sets.get(number);
    }

    @Nullable
    IntArrayList setsWith(String tag) {
        return byTag.get(tag);
    }

    int numberOf(List<String> tags) {
        if (tags.isEmpty()) {
            return NO_TAGS;
        }
        Integer known = numbers.get(tags);
        if (known != null) {
            return known;
        }
        if (free.isEmpty() && sets.size() >= limit) {
            freeUnused();
        }
        if (free.isEmpty()) {
            free.pushInt(sets.size());
            sets.add(List.of());
        }
        int number = free.popInt();
        sets.set(number, tags);
        index(number);
        return number;
    }

    /** The number of the set that differs from this one in having or lacking the tag. */
    int toggle(int number, String tag) {
        Map<String, List<String>> known = toggled.computeIfAbsent(number, (int _) -> new HashMap<>());
        List<String> result = known.get(tag);
        if (result == null) {
            Set<String> tags = new HashSet<>(tags(number));
            if (!tags.remove(tag)) {
                tags.add(tag);
            }
            result = List.copyOf(new TreeSet<>(tags));
            known.put(tag, result);
        }
        return numberOf(result);
    }

    void save(Image image) {
        image.writeLong(sets.size());
        for (int number = 0; number < sets.size(); number++) {
            image.writeObject(sets.get(number));
        }
    }

    @SuppressWarnings("unchecked") // They were saved above.
    void restore(Image.Reader image) {
        int count = image.readInt();
        boolean changed = false;
        for (int number = 0; number < count; number++) {
            List<String> tags = image.readObject(List.class);
            if (number == sets.size()) {
                sets.add(tags);
                changed = true;
            } else {
                changed |= !sets.set(number, tags).equals(tags);
            }
        }
        if (changed) {
            // A later number may have the tags that a restored one has now.
            sets.subList(count, sets.size()).clear();
            reindex();
        }
    }

    private static int compare(List<String> first, List<String> second) {
        int order = Integer.compare(first.size(), second.size());
        for (int i = 0; order == 0 && i < first.size(); i++) {
            order = first.get(i).compareTo(second.get(i));
        }
        return order;
    }

    private void freeUnused() {
        for (int number = 0; number < sets.size(); number++) {
            if (!isUsed.test(number)) {
                sets.set(number, List.of());
            }
        }
        reindex();
        limit = Math.max(FIRST_LIMIT, 2 * numbers.size());
    }

    private void reindex() {
        free.clear();
        numbers.clear();
        byTag.clear();
        toggled.clear();
        for (int number = 0; number < sets.size(); number++) {
            if (sets.get(number).isEmpty()) {
                free.pushInt(number);
            } else {
                index(number);
            }
        }
    }

    private void index(int number) {
        numbers.put(sets.get(number), number);
        sets.get(number)
                .forEach(tag ->
                        byTag.computeIfAbsent(tag, _ -> new IntArrayList()).addInt(number));
    }
}
