package dev.colonnade.animation.internal.pose;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.util.Objects.requireNonNull;

import dev.colonnade.animation.Animated;
import dev.colonnade.animation.BlendPoint;
import dev.colonnade.animation.BlendPointLookup;
import dev.colonnade.animation.ClipLayers;
import dev.colonnade.animation.ClipLayersLookup;
import dev.colonnade.animation.ClipPlayback;
import dev.colonnade.animation.ClipPlaybackLookup;
import dev.colonnade.animation.PoseAdjuster;
import dev.colonnade.animation.internal.base.Casting;
import dev.colonnade.animation.internal.base.CastingLookup;
import dev.colonnade.animation.internal.clip.Take;
import dev.colonnade.animation.internal.play.AnimationSystems;
import dev.colonnade.animation.internal.play.Cast;
import dev.colonnade.animation.internal.play.Casts;
import dev.colonnade.animation.internal.play.ClipPlayer;
import dev.colonnade.ecs.ChunkView;
import dev.colonnade.ecs.Filter;
import dev.colonnade.render.Camera;
import dev.colonnade.render.CharacterDetail;
import dev.colonnade.render.internal.frame.BakedPlay;
import dev.colonnade.render.internal.frame.InstanceBlock;
import dev.colonnade.render.internal.frame.Palettes;
import dev.colonnade.rig.Pose;
import dev.colonnade.scene.internal.frame.Poser;
import dev.colonnade.simulation.Chunks;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationService;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.agrona.collections.LongArrayList;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Gives a frame the palettes of the entities that are near the camera, and of those whose state no {@link BakedPlay} can show.
 * They are laid out in the order of chunks and rows, so the columns of slots stay the same while the same entities are posed.
 */
public final class FramePoser implements Poser, Palettes, SimulationService {
    private static final System.Logger LOG = System.getLogger(FramePoser.class.getName());

    /** More distant skeletons than this are a crowd whose clips should have been baked. */
    private static final int MANY = 1000;

    private static final int ROWS = InstanceBlock.ROWS;
    private static final List<Class<? extends Record>> PLAYED =
            List.of(ClipPlayback.class, Casting.class, BlendPoint.class, ClipLayers.class);

    /** What needs the simulation. */
    private record Parts(
            Simulation simulation,
            ClipPlayer player,
            Casts casts,
            Chunks chunks,
            CastingLookup castings,
            ClipPlaybackLookup playbacks,
            BlendPointLookup points,
            ClipLayersLookup layers) {}

    private final Consumer<ChunkView> survey = this::survey;
    private final Consumer<ChunkView> choose = this::choose;
    private final Consumer<ChunkView> layOut = this::layOut;
    private final List<PosedRows> byChunk = new ArrayList<>();
    private final Nearest nearest = new Nearest();
    private final LongArrayList posed = new LongArrayList();
    private final BitSet adjusted = new BitSet();
    private final float[] coordinates = new float[ROWS];
    private final float[] distances = new float[ROWS];
    private final int[] clips = new int[ROWS];
    private final Vector3f eye = new Vector3f();

    @SuppressWarnings("NullAway.Init") // The simulation opens it before anyone can reach it.
    private Parts parts;

    private IntFunction<@Nullable InstanceBlock> blocks = _ -> null;
    private float reachSquared;
    private long frames;
    private int distant;
    private boolean warned;

    /** Of all that a {@link BakedPlay} follows from. Versions only rise, so any change shows in it. */
    private long newestVersion = -1;

    private float[] floats = {};
    private int size;

    @Override
    public void open(Simulation simulation, boolean usedInSteps) {
        parts = new Parts(
                simulation,
                ClipPlayer.of(simulation),
                simulation.service(Casts.class),
                simulation.chunks(Filter.with(Animated.class)),
                simulation.access(CastingLookup.class),
                simulation.access(ClipPlaybackLookup.class),
                simulation.access(BlendPointLookup.class),
                simulation.access(ClipLayersLookup.class));
    }

    @Override
    public void prepare() {
        parts.casts.update();
        long baked = newestVersion;
        parts.chunks.forEach(survey);
        if (newestVersion != baked) {
            parts.simulation.systems().run(AnimationSystems.BAKE);
        }
    }

    @Override
    public Palettes pose(
            IntFunction<@Nullable InstanceBlock> shown, Camera camera, CharacterDetail detail, float interpolation) {
        frames++;
        blocks = shown;
        eye.set(camera.position());
        reachSquared = detail.nearMetres() * detail.nearMetres();
        nearest.reset(detail.maxNear());
        distant = 0;
        parts.chunks.forEach(choose);
        for (int i = 0; i < nearest.size(); i++) {
            PosedRows rows = byChunk.get(nearest.place(i) / ROWS);
            rows.posed.set(nearest.place(i) % ROWS);
            rows.near.set(nearest.place(i) % ROWS);
        }
        size = 0;
        posed.clear();
        adjusted.clear();
        parts.chunks.forEach(layOut);
        if (floats.length < size) {
            floats = new float[Math.max(size, size + size / 4)];
        }
        writePalettes(interpolation);
        return this;
    }

    @Override
    public @Nullable MemorySegment slots(int chunkId) {
        return hasSlots(chunkId) ? byChunk.get(chunkId).column : null;
    }

    @Override
    public long slotsRevision(int chunkId) {
        return hasSlots(chunkId) ? byChunk.get(chunkId).revision : 0;
    }

    @Override
    public float[] floats() {
        return floats;
    }

    @Override
    public int size() {
        return size;
    }

    private boolean hasSlots(int chunkId) {
        return chunkId < byChunk.size() && byChunk.get(chunkId).usedIn == frames;
    }

    private void survey(ChunkView chunk) {
        for (int i = 0; i < PLAYED.size(); i++) {
            if (chunk.has(PLAYED.get(i))) {
                newestVersion = Math.max(newestVersion, chunk.version(PLAYED.get(i)));
            }
        }
    }

    private void choose(ChunkView chunk) {
        int id = chunk.id();
        while (byChunk.size() <= id) {
            byChunk.add(new PosedRows());
        }
        PosedRows rows = byChunk.get(id);
        rows.posed.clear();
        rows.near.clear();
        InstanceBlock block = blocks.apply(id);
        if (block == null) {
            return;
        }
        int count = chunk.rows();
        measure(block.current(), count);
        MemorySegment.copy(chunk.block(BakedPlay.class), JAVA_INT, 0, clips, 0, count);
        MemorySegment meshes = block.meshIndices();
        MemorySegment castings = chunk.block(Casting.class);
        for (int row = 0; row < count; row++) {
            boolean near = distances[row] <= reachSquared;
            boolean unbaked = clips[row] == Take.UNBAKED;
            if (!(near || unbaked) || meshes.getAtIndex(JAVA_INT, row) < 0) {
                continue;
            }
            if (unbaked) {
                rows.posed.set(row);
                rows.near.set(row, near);
                distant += near ? 0 : 1;
            } else if (castings.getAtIndex(JAVA_INT, row) != 0) {
                nearest.offer(distances[row], id * ROWS + row);
            }
        }
        if (distant > MANY && !warned) {
            warned = true;
            LOG.log(
                    System.Logger.Level.WARNING,
                    ("Over %d distant entities, some of them of the class %s, are posed by their skeletons in a frame, which is slow."
                                    + " Bake the clips that they play with AnimatedModel.withBakedClips, and keep layers and wide blends for a few.")
                            .formatted(MANY, chunk.entityClass().getSimpleName()));
        }
    }

    /** Finds the square of each row's distance. */
    private void measure(MemorySegment transforms, int count) {
        Arrays.fill(distances, 0, count, 0);
        for (int axis = 0; axis < 3; axis++) {
            long column = (long) (InstanceBlock.AXIS_COLUMNS + axis) * InstanceBlock.COLUMN_STRIDE_BYTES;
            MemorySegment.copy(transforms, JAVA_FLOAT, column, coordinates, 0, count);
            float from = eye.get(axis);
            for (int row = 0; row < count; row++) {
                float along = coordinates[row] - from;
                distances[row] += along * along;
            }
        }
    }

    private void layOut(ChunkView chunk) {
        PosedRows rows = byChunk.get(chunk.id());
        rows.clearOthers();
        for (int row = rows.posed.nextSetBit(0); row >= 0; row = rows.posed.nextSetBit(row + 1)) {
            long entity = chunk.entity(row);
            rows.setStart(row, size + 1);
            rows.usedIn = frames;
            size = Math.addExact(size, castOf(entity).drawn.paletteFloats());
            adjusted.set(posed.size(), rows.near.get(row));
            posed.addLong(entity);
        }
    }

    /** Comes after the pass over the chunks, in which an adjuster could ask the simulation little. */
    private void writePalettes(float interpolation) {
        List<PoseAdjuster> adjusters = parts.player.adjusters();
        int at = 0;
        for (int i = 0; i < posed.size(); i++) {
            long entity = posed.getLong(i);
            Pose pose = castOf(entity).drawn.pose(entity, parts.playbacks, parts.points, parts.layers, interpolation);
            for (int next = 0; adjusted.get(i) && next < adjusters.size(); next++) {
                adjusters.get(next).adjust(entity, pose, interpolation);
            }
            pose.writePalette(floats, at);
            at += pose.paletteFloats();
        }
    }

    private Cast castOf(long entity) {
        return requireNonNull(parts.casts.get(parts.castings.number(entity)));
    }
}
