package dev.colonnade.simulation;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Json;
import dev.colonnade.ecs.internal.value.Encoded;
import dev.colonnade.ecs.internal.value.Leaf;
import dev.colonnade.ecs.internal.value.ToJson;
import dev.colonnade.ecs.internal.world.Archetype;
import dev.colonnade.ecs.internal.world.StateHash;
import dev.colonnade.ecs.internal.world.StoredComponent;
import dev.colonnade.ecs.internal.world.World;
import dev.colonnade.ecs.internal.world.WorldCopier;
import dev.colonnade.simulation.Snapshot.Difference;
import dev.colonnade.storage.internal.Image;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.agrona.collections.LongArrayList;
import org.jspecify.annotations.Nullable;

/** Compares two snapshots, by loading each into a world that runs nothing. */
final class SnapshotDiff {
    private static final int MAX_SHOWN = 200;

    private final World left;
    private final World right;
    private @Nullable Difference found;

    private SnapshotDiff(World left, World right) {
        this.left = left;
        this.right = right;
    }

    static @Nullable Difference first(Snapshot one, Snapshot other) {
        Image.Reader leftImage = one.reader();
        Image.Reader rightImage = other.reader();
        try (World left = WorldCopier.load(leftImage);
                World right = WorldCopier.load(rightImage)) {
            SnapshotDiff diff = new SnapshotDiff(left, right);
            diff.compare(null, "(tick)", left.tick(), right.tick());
            diff.compareEntities();
            diff.compareResources();
            diff.compareRest(one.summary(), other.summary());
            diff.compareServices(one.summary().services(), leftImage, rightImage);
            return diff.found;
        }
    }

    private void compareEntities() {
        LongArrayList lefts = new LongArrayList();
        LongArrayList rights = new LongArrayList();
        left.forEachEntity(lefts::addLong);
        right.forEachEntity(rights::addLong);
        for (int i = 0; found == null && i < Math.max(lefts.size(), rights.size()); i++) {
            long leftSerial = i < lefts.size() ? left.serial(lefts.getLong(i)) : Long.MAX_VALUE;
            long rightSerial = i < rights.size() ? right.serial(rights.getLong(i)) : Long.MAX_VALUE;
            if (leftSerial == rightSerial) {
                compareEntity(lefts.getLong(i), rights.getLong(i));
            } else if (leftSerial < rightSerial) {
                compare(left.id(lefts.getLong(i)), "(life)", "alive", "absent");
            } else {
                compare(right.id(rights.getLong(i)), "(life)", "absent", "alive");
            }
        }
    }

    private void compareEntity(long one, long other) {
        String id = left.id(one);
        compare(id, "(ID)", id, right.id(other));
        int here = left.locate(one);
        int there = right.locate(other);
        Archetype leftType = left.archetypes().at(here);
        Archetype rightType = right.archetypes().at(there);
        compare(
                id,
                "(class)",
                leftType.definition().name(),
                rightType.definition().name());
        List<StoredComponent> lefts = stateOf(leftType);
        List<StoredComponent> rights = stateOf(rightType);
        compare(id, "(components)", namesOf(lefts), namesOf(rights));
        for (int i = 0; found == null && i < lefts.size(); i++) {
            compareComponent(id, lefts.get(i), here, rights.get(i), there);
        }
        compare(id, "tags", left.tags(one), right.tags(other));
        compare(id, "parentID", describe(left, left.parentOf(one)), describe(right, right.parentOf(other)));
        compare(id, "(handle)", one, other);
    }

    private void compareResources() {
        List<StoredComponent> lefts = left.resources().all().stream()
                .map(entry -> entry.stored().part(0))
                .toList();
        List<StoredComponent> rights = right.resources().all().stream()
                .map(entry -> entry.stored().part(0))
                .toList();
        compare(null, "(resources)", namesOf(lefts), namesOf(rights));
        for (int i = 0; found == null && i < lefts.size(); i++) {
            int here = left.resources().all().get(i).location();
            compareComponent(
                    null,
                    lefts.get(i),
                    here,
                    rights.get(i),
                    right.resources().all().get(i).location());
        }
    }

    private void compareComponent(
            @Nullable String id, StoredComponent one, int here, StoredComponent other, int there) {
        List<Leaf> leaves = one.type().leaves();
        Encoded lefts = new Encoded(leaves.size());
        Encoded rights = new Encoded(leaves.size());
        one.read(here, lefts, 0);
        other.read(there, rights, 0);
        for (int i = 0; found == null && i < leaves.size(); i++) {
            Leaf leaf = leaves.get(i);
            boolean same = leaf.isBoxed()
                    ? Objects.deepEquals(lefts.packed[i], rights.packed[i])
                    : StateHash.canonical(leaf.primitive(), lefts.words[i])
                            == StateHash.canonical(leaf.primitive(), rights.words[i]);
            if (!same) {
                narrow(id, leaf.path(), treeOf(leaf, lefts.slice(i, 1), left), treeOf(leaf, rights.slice(i, 1), right));
                // As JSON, all dead entities look alike.
                compare(id, leaf.path(), "one dead entity", "another");
            }
        }
    }

    /** Follows two trees down to the first place where they differ. */
    private void narrow(@Nullable String id, String path, Json one, Json other) {
        if (one.value() instanceof List<?> lefts
                && other.value() instanceof List<?> rights
                && lefts.size() == rights.size()) {
            for (int i = 0; found == null && i < lefts.size(); i++) {
                narrow(id, path + "[" + i + "]", one.get(i), other.get(i));
            }
        } else if (one.value() instanceof Map<?, ?> lefts
                && other.value() instanceof Map<?, ?> rights
                && lefts.keySet().equals(rights.keySet())) {
            one.asMap().keySet().forEach(key -> narrow(id, path + "." + key, one.get(key), other.get(key)));
        } else {
            compare(id, path, one, other);
        }
    }

    private void compareRest(Snapshot.Summary one, Snapshot.Summary other) {
        compare(null, "(ID counter)", left.nextSerial(), right.nextSerial());
        compare(null, "(seed)", left.seed(), right.seed());
        compare(null, "(generator)", left.random().state(), right.random().state());
        compare(null, "(hash of the queued events)", one.eventsHash(), other.eventsHash());
        compare(null, "(hash of the systems' switches and backlogs)", one.systemsHash(), other.systemsHash());
        compare(null, "(services)", one.services(), other.services());
        if (found == null) {
            compare(
                    null,
                    "(hash of the order of rows)",
                    StateHash.of(left).value(),
                    StateHash.of(right).value());
        }
    }

    private void compareServices(List<Class<?>> types, Image.Reader one, Image.Reader other) {
        for (int i = 0; found == null && i < types.size(); i++) {
            MemorySegment lefts = SnapshottedServices.read(one);
            MemorySegment rights = SnapshottedServices.read(other);
            long at = lefts.mismatch(rights);
            if (at >= 0) {
                compare(
                        null,
                        "(byte %d of %s)".formatted(at, types.get(i).getSimpleName()),
                        byteAt(lefts, at),
                        byteAt(rights, at));
            }
        }
    }

    private void compare(@Nullable String id, String field, Object one, Object other) {
        if (found == null && !one.equals(other)) {
            found = new Difference(left.tick(), Optional.ofNullable(id), field, shown(one), shown(other));
        }
    }

    private static Json treeOf(Leaf leaf, Encoded value, World world) {
        return Json.of(ToJson.of(leaf.shape(), value, world));
    }

    private static List<StoredComponent> stateOf(Archetype archetype) {
        return archetype.components().stream()
                .filter(component -> !component.isDerived())
                .toList();
    }

    private static List<String> namesOf(List<StoredComponent> components) {
        return components.stream().map(component -> component.layout().name()).toList();
    }

    private static String describe(World world, long entity) {
        return entity == Entities.NONE ? "null" : world.id(entity);
    }

    private static Object byteAt(MemorySegment bytes, long at) {
        return at < bytes.byteSize() ? bytes.get(JAVA_BYTE, at) : "absent";
    }

    private static String shown(Object value) {
        String text = value.toString();
        return text.length() > MAX_SHOWN ? text.substring(0, MAX_SHOWN) + "..." : text;
    }
}
