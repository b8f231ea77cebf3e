package dev.colonnade.animation;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.colonnade.ecs.ChunkView;
import dev.colonnade.ecs.Filter;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.rig.Rig;
import dev.colonnade.scene.EntityMeshes;
import dev.colonnade.simulation.Chunks;
import dev.colonnade.simulation.Simulation;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.agrona.collections.IntArrayList;
import org.agrona.collections.LongArrayList;
import org.jspecify.annotations.Nullable;

/** Numbers the rigs in use, and keeps each entity's {@link Casting} in line with its mesh. Only chunks that changed cost anything. */
final class Casts {
    private static final System.Logger LOG = System.getLogger(Casts.class.getName());

    /** What one chunk was like when its rows were last checked. */
    private static final class Checked {
        long castingVersion = -1;
        long meshesVersion;
        long seenIn;
        final IntArrayList numbers = new IntArrayList();
    }

    private final Names names;
    private final EntityMeshes meshes;
    private final Chunks animated;
    private final Chunks strays;
    private final CastingEditor casting;
    private final Consumer<ChunkView> check = this::check;
    private final Consumer<ChunkView> reportStray = this::reportStray;
    private final List<Checked> byChunk = new ArrayList<>();
    private final Map<Rig, Integer> numbers = new HashMap<>();
    private final Set<Class<?>> warnedOf = new HashSet<>();
    private final LongArrayList outdated = new LongArrayList();
    private final IntArrayList theirNumbers = new IntArrayList();
    private final BitSet inUse = new BitSet();

    /** By number. None is used twice, so a new rig always shows as a change of the column. */
    private @Nullable Cast[] casts = new Cast[1];

    private long updates;

    Casts(Simulation simulation, Names names) {
        this.names = names;
        meshes = simulation.service(EntityMeshes.class);
        animated = simulation.chunks(Filter.with(Animated.class));
        strays = simulation.chunks(Filter.with(ClipPlayback.class).without(Animated.class));
        casting = simulation.access(CastingEditor.class);
    }

    @Nullable
    Cast get(int number) {
        return number < casts.length ? casts[number] : null;
    }

    /** Waits for the meshes of new entities. Call it between steps. */
    void update() {
        updates++;
        inUse.clear();
        outdated.clear();
        theirNumbers.clear();
        animated.forEach(check);
        strays.forEach(reportStray);
        for (int i = 0; i < outdated.size(); i++) {
            casting.number(outdated.getLong(i), theirNumbers.getInt(i));
        }
        inUse.clear(0);
        if (inUse.cardinality() < numbers.size()) {
            numbers.values().stream().filter(number -> !inUse.get(number)).forEach(number -> casts[number] = null);
            numbers.values().removeIf(number -> !inUse.get(number));
        }
    }

    private void check(ChunkView chunk) {
        while (byChunk.size() <= chunk.id()) {
            byChunk.add(new Checked());
        }
        Checked checked = byChunk.get(chunk.id());
        long castingVersion = chunk.version(Casting.class);
        long meshesVersion = meshes.version(chunk);
        if (checked.seenIn != updates - 1
                || checked.castingVersion != castingVersion
                || checked.meshesVersion != meshesVersion) {
            checkRows(chunk, checked.numbers);
            checked.castingVersion = castingVersion;
            checked.meshesVersion = meshesVersion;
        }
        checked.seenIn = updates;
        for (int i = 0; i < checked.numbers.size(); i++) {
            inUse.set(checked.numbers.getInt(i));
        }
    }

    @SuppressWarnings("ReferenceEquality") // Rows that share a mesh share the object.
    private void checkRows(ChunkView chunk, IntArrayList found) {
        found.clear();
        IntFunction<@Nullable Mesh> meshOfRow = meshes.meshesOf(chunk);
        MemorySegment column = chunk.block(Casting.class);
        Mesh last = null;
        int number = 0;
        for (int row = 0, rows = chunk.rows(); row < rows; row++) {
            Mesh mesh = meshOfRow.apply(row);
            if (mesh != last) {
                last = mesh;
                number = mesh == null ? 0 : numberOf(mesh, chunk);
                if (!found.containsInt(number)) {
                    found.addInt(number);
                }
            }
            if (column.getAtIndex(JAVA_INT, row) != number) {
                outdated.addLong(chunk.entity(row));
                theirNumbers.addInt(number);
            }
        }
    }

    private int numberOf(Mesh mesh, ChunkView chunk) {
        Rig rig = mesh.rig();
        if (rig == null || rig.clips().isEmpty()) {
            warnOnce(chunk, " is Animated, but its mesh has no animation. Export the model with its clips.");
        }
        if (rig == null) {
            return 0;
        }
        Integer number = numbers.get(rig);
        if (number == null) {
            Cast cast = new Cast(rig, chunk.entityClass().getSimpleName(), names);
            number = casts.length;
            casts = Arrays.copyOf(casts, number + 1);
            casts[number] = cast;
            numbers.put(rig, number);
        }
        return number;
    }

    private void reportStray(ChunkView chunk) {
        warnOnce(chunk, " has a ClipPlayback but plays nothing, because the class does not extend Animated.");
    }

    private void warnOnce(ChunkView chunk, String fault) {
        if (warnedOf.add(chunk.entityClass())) {
            LOG.log(System.Logger.Level.WARNING, chunk.entityClass().getSimpleName() + fault);
        }
    }
}
