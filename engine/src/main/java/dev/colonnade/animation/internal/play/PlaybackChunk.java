package dev.colonnade.animation.internal.play;

import static java.lang.foreign.ValueLayout.JAVA_SHORT;

import dev.colonnade.animation.ClipPlayback;
import dev.colonnade.animation.ClipPlaybackColumns;
import dev.colonnade.animation.ClipPlaybackColumnsView;
import dev.colonnade.animation.internal.base.CastingColumnsView;
import dev.colonnade.animation.internal.clip.Motion;
import dev.colonnade.animation.internal.clip.Take;
import dev.colonnade.render.internal.frame.BakedPlayColumns;
import dev.colonnade.storage.internal.Chunk;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/**
 * The fast way through a chunk. Most rows are <i>plain</i>: they are in the middle of one clip, with nothing to tell. It deals with
 * those in copies of a few columns, and lists the others. Each thread has one, good until it loads another.
 */
final class PlaybackChunk {
    private static final ThreadLocal<PlaybackChunk> OF_THREAD = ThreadLocal.withInitial(PlaybackChunk::new);

    @SuppressWarnings("EnumOrdinal") // It is what the column holds.
    private static final int PLAYING = ClipPlayback.Progress.PLAYING.ordinal();

    private final int[] numbers = new int[Chunk.CAPACITY];
    private final int[] clips = new int[Chunk.CAPACITY];
    private final float[] shares = new float[Chunk.CAPACITY];
    private final float[] lost = new float[Chunk.CAPACITY];
    private final float[] seconds = new float[Chunk.CAPACITY];
    private final float[] moved = new float[Chunk.CAPACITY];
    private final short[] progress = new short[Chunk.CAPACITY];
    private final int[] others = new int[Chunk.CAPACITY];
    private int rows;

    private PlaybackChunk() {}

    static PlaybackChunk load(ClipPlaybackColumnsView playback, CastingColumnsView casting) {
        PlaybackChunk chunk = OF_THREAD.get();
        chunk.rows = casting.number().rows();
        Bulk.load(casting.number(), chunk.numbers);
        Bulk.load(playback.clip(), chunk.clips);
        Bulk.load(playback.fadeShare(), chunk.shares);
        Bulk.load(playback.fadeLost(), chunk.lost);
        return chunk;
    }

    @Nullable
    Cast cast(int row, Casts casts) {
        return casts.get(numbers[row]);
    }

    /** Whether the row is in a cross-fade, or was in the latest step. */
    boolean isFading(int row) {
        return shares[row] != 0 || lost[row] != 0;
    }

    int otherRow(int index) {
        return others[index];
    }

    /** Returns the number of other rows that have a rig. */
    int advancePlainRows(ClipPlaybackColumns playback, Casts casts, float dt) {
        Bulk.load(playback.seconds(), seconds);
        Bulk.load(playback.rate(), moved);
        MemorySegment.copy(playback.progress().segment(), JAVA_SHORT, 0, progress, 0, rows);
        int count = 0;
        for (int row = 0; row < rows; row++) {
            Cast cast = cast(row, casts);
            Motion motion = cast == null ? null : cast.repertoire.find(clips[row]);
            float distance = moved[row] * dt;
            float to = seconds[row] + distance;
            if (motion != null && progress[row] == PLAYING && !isFading(row) && motion.isUneventful(seconds[row], to)) {
                seconds[row] = to;
                moved[row] = distance;
            } else {
                moved[row] = 0;
                others[count] = row;
                count += cast == null ? 0 : 1;
            }
        }
        Bulk.store(seconds, playback.seconds());
        Bulk.store(moved, playback.moved());
        return count;
    }

    /** Writes every row as if it played one clip, and returns the number that play more. */
    int bakePlainRows(ClipPlaybackColumnsView playback, Casts casts, BakedPlayColumns play) {
        int count = 0;
        for (int row = 0; row < rows; row++) {
            Cast cast = cast(row, casts);
            Motion motion = cast == null ? Motion.REST : cast.repertoire.motion(clips[row]);
            clips[row] = motion.bakedClip;
            if (cast != null && (motion.isBlend || isFading(row))) {
                others[count++] = row;
            }
        }
        Bulk.store(clips, play.clip());
        play.seconds().copyFrom(playback.seconds());
        play.advance().copyFrom(playback.moved());
        play.otherClip().fill(Take.REST.index());
        play.otherSeconds().fill(0);
        play.otherAdvance().fill(0);
        play.share().fill(0);
        play.shareAdvance().fill(0);
        return count;
    }
}
