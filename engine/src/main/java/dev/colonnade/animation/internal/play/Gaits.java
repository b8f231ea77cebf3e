package dev.colonnade.animation.internal.play;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;

import dev.colonnade.animation.ClipPlayback;
import dev.colonnade.animation.ClipPlaybackColumns;
import dev.colonnade.animation.Gait;
import dev.colonnade.animation.GaitColumns;
import dev.colonnade.animation.GaitColumnsView;
import dev.colonnade.animation.internal.base.CastingColumnsView;
import dev.colonnade.animation.internal.base.Names;
import dev.colonnade.animation.internal.clip.Motion;
import dev.colonnade.animation.internal.clip.Repertoire;
import dev.colonnade.scene.PositionColumnsView;
import dev.colonnade.storage.internal.Chunk;
import java.lang.foreign.MemorySegment;

/**
 * What a chunk's {@link Gait}s do in a step. Each change of role has two thresholds, so a speed near one does not flicker. It is
 * scratch space for one thread.
 */
final class Gaits {
    private static final ThreadLocal<Gaits> OF_THREAD = ThreadLocal.withInitial(Gaits::new);

    private static final float SMOOTHING_SECONDS = 0.1f;
    private static final float TELEPORT_RUNS = 10;
    private static final float STILL_METRES_A_SECOND = 1e-4f;

    // Shares of the walk's speed.
    private static final float SETS_OFF = 0.2f;
    private static final float HALTS = 0.1f;

    // Shares of the way from the walk's speed to the run's.
    private static final float STARTS_RUNNING = 0.55f;
    private static final float STOPS_RUNNING = 0.35f;

    @SuppressWarnings("EnumOrdinal") // It is what the column holds.
    private static final int ENDED = ClipPlayback.Progress.ENDED.ordinal();

    private final float[] dx = new float[Chunk.CAPACITY];
    private final float[] dz = new float[Chunk.CAPACITY];
    private final byte[] placed = new byte[Chunk.CAPACITY];
    private final float[] speeds = new float[Chunk.CAPACITY];
    private final float[] walks = new float[Chunk.CAPACITY];
    private final float[] runs = new float[Chunk.CAPACITY];
    private final int[] numbers = new int[Chunk.CAPACITY];
    private final int[] clips = new int[Chunk.CAPACITY];
    private final float[] rates = new float[Chunk.CAPACITY];
    private final short[] progress = new short[Chunk.CAPACITY];
    private int rows;

    private Gaits() {}

    /** Measures the speeds. The result is good until the thread measures another chunk. */
    static Gaits measure(GaitColumns gait, PositionColumnsView position, float dt) {
        Gaits gaits = OF_THREAD.get();
        gaits.load(gait, position);
        gaits.smooth(dt);
        Bulk.store(gaits.speeds, gait.measuredSpeed());
        gait.measuredX().copyFrom(position.x());
        gait.measuredZ().copyFrom(position.z());
        gait.measuredPlaced().fill(true);
        return gaits;
    }

    void choose(GaitColumnsView gait, ClipPlaybackColumns playback, CastingColumnsView casting, Casts casts) {
        Bulk.load(casting.number(), numbers);
        Bulk.load(playback.clip(), clips);
        Bulk.load(playback.rate(), rates);
        MemorySegment.copy(playback.progress().segment(), JAVA_SHORT, 0, progress, 0, rows);
        for (int row = 0; row < rows; row++) {
            Cast cast = casts.get(numbers[row]);
            boolean ended = progress[row] == ENDED;
            if (cast == null || !(isGait(clips[row]) || ended)) {
                continue;
            }
            int wanted = cast.repertoire.nearestGait(roleOf(row));
            if (ended || !CrossFades.isSame(clips[row], wanted)) {
                change(
                        playback,
                        row,
                        cast.repertoire,
                        wanted,
                        gait.fadeSeconds().get(row));
                rates[row] = 1;
            }
            if (wanted == Names.WALK || wanted == Names.RUN) {
                rates[row] = speeds[row] / (wanted == Names.RUN ? runs[row] : walks[row]);
            }
        }
        Bulk.store(rates, playback.rate());
    }

    private void load(GaitColumns gait, PositionColumnsView position) {
        rows = position.x().rows();
        gait.measuredX().subtract(position.x());
        gait.measuredZ().subtract(position.z());
        Bulk.load(gait.measuredX(), dx);
        Bulk.load(gait.measuredZ(), dz);
        Bulk.load(gait.measuredSpeed(), speeds);
        Bulk.load(gait.walkSpeed(), walks);
        Bulk.load(gait.runSpeed(), runs);
        MemorySegment.copy(gait.measuredPlaced().segment(), JAVA_BYTE, 0, placed, 0, rows);
    }

    private void smooth(float dt) {
        float perSecond = 1 / dt;
        float share = Math.min(1, dt / SMOOTHING_SECONDS);
        for (int row = 0; row < rows; row++) {
            float now = (float) Math.sqrt(dx[row] * dx[row] + dz[row] * dz[row]) * perSecond;
            if (placed[row] != 0 && now <= TELEPORT_RUNS * runs[row]) {
                float speed = speeds[row] + (now - speeds[row]) * share;
                speeds[row] = speed > STILL_METRES_A_SECOND ? speed : 0;
            }
        }
    }

    private int roleOf(int row) {
        float walk = walks[row];
        boolean running = clips[row] == Names.RUN;
        if (speeds[row] > walk + (runs[row] - walk) * (running ? STOPS_RUNNING : STARTS_RUNNING)) {
            return Names.RUN;
        }
        return speeds[row] > walk * (running || clips[row] == Names.WALK ? HALTS : SETS_OFF) ? Names.WALK : Names.IDLE;
    }

    /** Keeping the phase keeps the feet in step between a walk and a run, and a crowd out of step. */
    private void change(ClipPlaybackColumns playback, int row, Repertoire repertoire, int wanted, float fadeSeconds) {
        Motion from = repertoire.motion(clips[row]);
        boolean inPhase = isGait(clips[row]) && from.length > 0;
        float phase = inPhase ? from.within(playback.seconds().get(row), true) / from.length : 0;
        CrossFades.change(playback, row, wanted, phase * repertoire.motion(wanted).length, fadeSeconds);
    }

    private static boolean isGait(int clip) {
        return clip == Names.WALK || clip == Names.RUN || clip == Names.IDLE || clip == Names.DEFAULT;
    }
}
