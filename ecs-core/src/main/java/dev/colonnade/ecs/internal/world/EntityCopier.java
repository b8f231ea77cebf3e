package dev.colonnade.ecs.internal.world;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.internal.saved.Form;
import dev.colonnade.ecs.internal.saved.References;
import dev.colonnade.ecs.internal.saved.ValueReader;
import dev.colonnade.ecs.internal.saved.ValueWriter;
import dev.colonnade.ecs.internal.value.Encoded;
import dev.colonnade.ecs.internal.value.Leaf;
import dev.colonnade.ecs.internal.value.Shape;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.SequencedMap;
import java.util.Set;
import java.util.stream.LongStream;
import org.agrona.collections.LongArrayList;

/** Copies entities and resources from one world into another, all or none. */
public final class EntityCopier {
    private final World source;
    private final World target;

    /** In the source's spawn order. */
    private final SequencedMap<Long, Long> copies = new LinkedHashMap<>();

    private final References toCopies = new References() {
        @Override
        public Object show(long handle) {
            return copies.getOrDefault(handle, Entities.NONE);
        }

        @Override
        public long find(String id) {
            return target.find(id);
        }
    };

    public EntityCopier(World source, World target) {
        this.source = source;
        this.target = target;
    }

    /** Returns the copies of the roots. If it throws, the caller restores the target. */
    public long[] copy(long[] roots, List<Class<? extends Record>> resources) {
        families(roots).forEach(entity -> copies.put(entity, place(entity)));
        copies.forEach(this::fill);
        for (Class<? extends Record> resource : resources) {
            Resources.Entry from = source.resources().declared(resource);
            Resources.Entry to = target.resources().declared(resource);
            copy(from.stored().part(0), from.location(), to.stored().part(0), to.location());
        }
        copies.values().forEach(target.hooks()::ready);
        return LongStream.of(roots)
                .map(root -> Objects.requireNonNull(copies.get(root)))
                .toArray();
    }

    private List<Long> families(long[] roots) {
        Set<Long> found = new HashSet<>();
        LongArrayList waiting = new LongArrayList();
        LongStream.of(roots).forEach(waiting::pushLong);
        while (!waiting.isEmpty()) {
            long entity = waiting.popLong();
            if (found.add(entity)) {
                LongStream.of(source.childrenOf(entity)).forEach(waiting::pushLong);
            }
        }
        return found.stream().sorted(Comparator.comparingLong(source::serial)).toList();
    }

    private long place(long entity) {
        Archetype archetype = target.archetypes()
                .resolve(source.archetypes().at(source.locate(entity)).key());
        String id = source.id(entity);
        return target.spawner()
                .place(
                        archetype,
                        archetype.freshRow(),
                        target.ids().isFree(id) ? id : null,
                        Entities.NONE,
                        source.tags(entity));
    }

    private void fill(long entity, long copy) {
        int from = source.locate(entity);
        for (StoredComponent component : source.archetypes().at(from).components()) {
            if (component.type().isSaved()) {
                copy(component, from, target.records().component(component.type()), target.locate(copy));
            }
        }
        Long parent = copies.get(source.parentOf(entity));
        if (parent != null) {
            target.family().setParent(copy, parent);
        }
    }

    private void copy(StoredComponent from, int fromLocation, StoredComponent to, int toLocation) {
        List<Leaf> leaves = from.type().leaves();
        Encoded row = new Encoded(leaves.size());
        from.read(fromLocation, row, 0);
        for (int i = 0; i < leaves.size(); i++) {
            Leaf leaf = leaves.get(i);
            if (leaf.isReference()) {
                row.words[i] = copies.getOrDefault(row.words[i], Entities.NONE);
            } else if (leaf.isTransient()) {
                row.packed[i] = null;
            } else if (row.packed[i] instanceof byte[] packed
                    && leaf.shape().signature().contains(Shape.Scalar.ENTITY.signature())) {
                Form form = Form.of(leaf.shape());
                ValueWriter remapped = new ValueWriter(toCopies);
                remapped.tree(form, new ValueReader(packed, toCopies).tree(form));
                row.packed[i] = remapped.toBytes();
            }
        }
        to.write(toLocation, row);
    }
}
