package dev.colonnade.ecs.internal.world;

import dev.colonnade.ecs.internal.type.ComponentType;
import dev.colonnade.ecs.internal.type.Handles;
import dev.colonnade.ecs.internal.type.PartialState;
import dev.colonnade.ecs.internal.type.SpawnType;
import dev.colonnade.ecs.internal.value.Encoded;
import dev.colonnade.ecs.internal.value.Leaf;
import java.util.Collection;

/** How to fill the row of a new entity from its class's generated spawn. */
final class PartialPlan {
    private final Archetype archetype;
    private final SpawnType type;

    /** By field of the spawn: where it starts in a row image. */
    private final int[] offsets;

    private final int[] references;

    PartialPlan(Archetype archetype, SpawnType type) {
        this.archetype = archetype;
        this.type = type;
        offsets = type.fields().stream()
                .map(field -> match(
                        field, archetype.components(), archetype.definition().name()))
                .mapToInt(archetype::imageOffset)
                .toArray();
        references = Leaf.indices(archetype.leaves(), Leaf::isReference);
    }

    /** The component that a spawn's field stands for. */
    static StoredComponent match(ComponentType field, Collection<StoredComponent> components, String className) {
        return components.stream()
                .filter(component -> component.type().name().equals(field.name())
                        && component.type().hasShapeOf(field))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("%s was compiled with the %s of type %s, which it no"
                                .formatted(className, field, field.shape().signature())
                        + " longer has. Compile it again."));
    }

    Archetype archetype() {
        return archetype;
    }

    /** The archetype's {@linkplain Archetype#freshRow fresh row}, with what the spawn gives. */
    Encoded row(PartialState partial) {
        Encoded row = archetype.freshRow();
        int from = 0;
        for (int field = 0; field < offsets.length; field++) {
            int leaves = type.fields().get(field).leaves().size();
            if (partial.isGiven(field)) {
                row.copyFrom(partial.values(), from, offsets[field], leaves);
            }
            from += leaves;
        }
        for (int leaf : references) {
            Handles.storable(row.words[leaf]);
        }
        return row;
    }
}
