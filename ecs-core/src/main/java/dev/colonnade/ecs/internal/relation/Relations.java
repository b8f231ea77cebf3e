package dev.colonnade.ecs.internal.relation;

import dev.colonnade.storage.internal.Image;
import dev.colonnade.storage.internal.Memory;
import java.util.Collection;
import java.util.List;
import java.util.TreeSet;
import org.agrona.collections.IntArrayList;

/** Each entity's parent and tags. Only the simulation's thread changes them, and never while a parallel system runs. */
public final class Relations {
    public static final int NONE = SlotLists.NONE;

    /** A parent's slot numbers the list of its children. */
    private final SlotLists families;

    /** The number of a set of tags numbers the list of those who have exactly these. */
    private final SlotLists tagged;

    private final TagSets tagSets;
    private long changes;

    public Relations(Memory memory) {
        families = new SlotLists(memory);
        tagged = new SlotLists(memory);
        tagSets = new TagSets(set -> tagged.first(set) != NONE);
    }

    /** A count that rises with every change. It is no part of the state. */
    public long changes() {
        return changes;
    }

    /** Makes sure that slots below a limit can be given a parent, or one new set of tags. */
    public void reserve(int slots, boolean forParent, boolean forTags) {
        if (forParent) {
            families.reserve(slots, slots);
        }
        if (forTags) {
            tagged.reserve(slots, tagSets.count() + 1);
        }
    }

    public int parent(int slot) {
        return families.listOf(slot);
    }

    public int firstChild(int slot) {
        return families.first(slot);
    }

    public int nextSibling(int slot) {
        return families.next(slot);
    }

    /** Whether any slot can have a parent. It stays true once one has had. */
    public boolean mayHaveFamilies() {
        return families.hasRoom();
    }

    /** Whether a slot is another or lies above it. */
    public boolean isAncestor(int ancestor, int slot) {
        if (firstChild(ancestor) == NONE) {
            return ancestor == slot;
        }
        int above = slot;
        while (above != NONE && above != ancestor) {
            above = parent(above);
        }
        return above != NONE;
    }

    public void setParent(int slot, int parent) {
        families.move(slot, parent);
        changes++;
    }

    /** The tags, sorted. */
    public List<String> tags(int slot) {
        return tagSets.tags(tagged.listOf(slot));
    }

    /** {@code tags} come from {@link #tagSet}. */
    public void setTags(int slot, List<String> tags) {
        tagged.move(slot, tagSets.numberOf(tags));
        changes++;
    }

    public void setTag(int slot, String tag, boolean present) {
        if (tags(slot).contains(tag) != present) {
            tagged.move(slot, tagSets.toggle(tagged.listOf(slot), tag));
            changes++;
        }
    }

    /** Adds the slots that have a tag, in no particular order. */
    public void collectTagged(String tag, IntArrayList slots) {
        IntArrayList sets = tagSets.setsWith(tag);
        for (int i = 0; sets != null && i < sets.size(); i++) {
            for (int slot = tagged.first(sets.getInt(i)); slot != NONE; slot = tagged.next(slot)) {
                slots.addInt(slot);
            }
        }
    }

    /** Clears a slot that is being freed. Any child that is left becomes a root. */
    public void forget(int slot) {
        if (changes == 0) {
            return;
        }
        for (int child = firstChild(slot); child != NONE; child = firstChild(slot)) {
            families.move(child, NONE);
        }
        families.move(slot, NONE);
        tagged.move(slot, NONE);
    }

    /** Tags as they are stored: sorted, and each once. */
    public static List<String> tagSet(Collection<String> tags) {
        return List.copyOf(new TreeSet<>(tags));
    }

    public void saveSize(Image image) {
        families.saveSize(image);
        tagged.saveSize(image);
    }

    /** Takes the memory that {@link #restore} will need, from what {@link #saveSize} wrote. */
    public void reserveFor(Image.Reader image) {
        families.reserveFor(image);
        tagged.reserveFor(image);
    }

    public void save(Image image) {
        families.save(image);
        tagged.save(image);
        tagSets.save(image);
    }

    public void restore(Image.Reader image) {
        families.restore(image);
        tagged.restore(image);
        tagSets.restore(image);
        changes++;
    }
}
