package dev.colonnade.animation.internal.play;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.colonnade.animation.Animated;
import dev.colonnade.animation.ClipPlayback;
import dev.colonnade.animation.internal.base.Casting;
import dev.colonnade.animation.internal.base.CastingEditor;
import dev.colonnade.animation.internal.base.CastingLookup;
import dev.colonnade.animation.internal.base.Names;
import dev.colonnade.ecs.ChunkView;
import dev.colonnade.ecs.Filter;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.rig.Rig;
import dev.colonnade.scene.internal.claim.MeshTracker;
import dev.colonnade.simulation.Chunks;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationService;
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
public final class Casts implements SimulationService {
    private static final System.Logger LOG = System.getLogger(Casts.class.getName());

    /** What one chunk was like when its rows were last checked. */
    private static final class Checked {
        long castingVersion = -1;
        long meshesVersion;
        long seenIn;
        final IntArrayList numbers = new IntArrayList();
    }

    /** What needs the simulation. */
    private record Parts(
            Simulation simulation,
            Names names,
            MeshTracker meshes,
            Chunks animated,
            Chunks strays,
            CastingLookup numbers,
            CastingEditor casting) {}

    @SuppressWarnings("NullAway.Init") // The simulation opens it before anyone can reach it.
    private Parts parts;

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

    @Override
    public void open(Simulation simulation, boolean usedInSteps) {
        parts = new Parts(
                simulation,
                simulation.service(Names.class),
                MeshTracker.of(simulation),
                simulation.chunks(Filter.with(Animated.class)),
                simulation.chunks(Filter.with(ClipPlayback.class).without(Animated.class)),
                simulation.access(CastingLookup.class),
                simulation.access(CastingEditor.class));
    }

    @Override
    public void beforeStep() {
        update();
    }

    /** That of an entity's mesh as of the start of the step, or between steps now. */
    public @Nullable Cast of(long entity) {
        if (parts.simulation.isIdle()) {
            update();
        }
        return parts.numbers.has(entity) ? get(parts.numbers.number(entity)) : null;
    }

    public @Nullable Cast get(int number) {
        return number < casts.length ? casts[number] : null;
    }

    /** Waits for the meshes of new entities. Call it between steps. */
    public void update() {
        updates++;
        inUse.clear();
        outdated.clear();
        theirNumbers.clear();
        parts.animated.forEach(check);
        parts.strays.forEach(reportStray);
        for (int i = 0; i < outdated.size(); i++) {
            parts.casting.number(outdated.getLong(i), theirNumbers.getInt(i));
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
        long meshesVersion = parts.meshes.version(chunk);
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
        IntFunction<@Nullable Mesh> meshOfRow = parts.meshes.meshesOf(chunk);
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
        Rig rig = mesh.rig().orElse(null);
        if (rig == null || rig.clips().isEmpty()) {
            warnOnce(chunk, " is Animated, but its mesh has no animation. Export the model with its clips.");
        }
        if (rig == null) {
            return 0;
        }
        Integer number = numbers.get(rig);
        if (number == null) {
            Cast cast = new Cast(rig, chunk.entityClass().getSimpleName(), parts.names);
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
