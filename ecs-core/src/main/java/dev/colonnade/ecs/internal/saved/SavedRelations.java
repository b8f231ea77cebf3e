package dev.colonnade.ecs.internal.saved;

import dev.colonnade.ecs.SaveException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.agrona.collections.IntArrayList;

/**
 * Parents and tags, by slot.
 *
 * @param children with siblings in their order
 * @param parents theirs
 */
@SuppressWarnings("ArrayRecordComponent") // It is never changed or compared.
public record SavedRelations(int[] children, int[] parents, List<Tagged> tagged) {
    /** The entities that have exactly these tags. */
    @SuppressWarnings("ArrayRecordComponent") // It is never changed or compared.
    public record Tagged(List<String> tags, int[] slots) {}

    /** Collects them one entity at a time, and keeps the order in which it is given them. */
    public static final class Builder {
        private final IntArrayList children = new IntArrayList();
        private final IntArrayList parents = new IntArrayList();
        private final Map<List<String>, IntArrayList> slotsByTags = new LinkedHashMap<>();

        public Builder() {}

        public void child(int slot, int parent) {
            children.addInt(slot);
            parents.addInt(parent);
        }

        public void tags(int slot, List<String> tags) {
            slotsByTags.computeIfAbsent(tags, _ -> new IntArrayList()).addInt(slot);
        }

        public SavedRelations build() {
            List<Tagged> tagged = slotsByTags.entrySet().stream()
                    .map(set -> new Tagged(set.getKey(), set.getValue().toIntArray()))
                    .toList();
            return new SavedRelations(children.toIntArray(), parents.toIntArray(), tagged);
        }
    }

    /** Leaves out some slots. Their children become roots. */
    SavedRelations without(BitSet gone) {
        int[] kept = IntStream.range(0, children.length)
                .filter(i -> !gone.get(children[i]) && !gone.get(parents[i]))
                .toArray();
        return new SavedRelations(
                IntStream.of(kept).map(i -> children[i]).toArray(),
                IntStream.of(kept).map(i -> parents[i]).toArray(),
                tagged.stream()
                        .map(set -> new Tagged(
                                set.tags(),
                                IntStream.of(set.slots())
                                        .filter(slot -> !gone.get(slot))
                                        .toArray()))
                        .toList());
    }

    void check(SavedIds ids, int slotCount) {
        Stream<int[]> all =
                Stream.concat(Stream.of(children, parents), tagged.stream().map(Tagged::slots));
        if (children.length != parents.length
                || !all.flatMapToInt(IntStream::of).allMatch(ids::isUsed)) {
            throw new SaveException("a parent, a child or a tag belongs to no entity");
        }
        int[] parentOf = new int[slotCount];
        Arrays.fill(parentOf, -1);
        for (int i = 0; i < children.length; i++) {
            if (parentOf[children[i]] >= 0) {
                throw new SaveException(ids.idInSlot(children[i]) + " has two parents");
            }
            parentOf[children[i]] = parents[i];
        }
        // Each walk towards a root stamps what it passes, and ends at the first stamp. Only a cycle leads back to its
        // own.
        int[] stamps = new int[slotCount];
        for (int walk = 1; walk <= children.length; walk++) {
            int slot = children[walk - 1];
            for (; slot >= 0 && stamps[slot] == 0; slot = parentOf[slot]) {
                stamps[slot] = walk;
            }
            if (slot >= 0 && stamps[slot] == walk) {
                throw new SaveException(ids.idInSlot(slot) + " is its own ancestor");
            }
        }
    }
}
