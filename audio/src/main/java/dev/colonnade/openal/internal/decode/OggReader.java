package dev.colonnade.openal.internal.decode;

import static org.lwjgl.stb.STBVorbis.stb_vorbis_close;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_get_file_offset;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_get_frame_short_interleaved;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_get_sample_offset;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_get_samples_short_interleaved;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_open_memory;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_seek;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_seek_start;

import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import org.lwjgl.system.MemoryUtil;

/** stb_vorbis, over its own native copy of the file. */
final class OggReader implements SampleReader {
    /**
     * Where a stream begins. One that was cut from a longer one keeps the positions that its pages had there.
     *
     * @param position of the first sample
     * @param unseekable how many frames at the start stb_vorbis places wrongly, because it takes that position to be 0
     */
    record Origin(long position, long unseekable) {
        static final Origin ZERO = new Origin(0, 0);
    }

    /** The longest that a Vorbis block can be. */
    private static final int BLOCK_FRAMES = 8192;

    private final int channels;
    private final Origin origin;
    private final ByteBuffer file;
    private final long decoder;
    private final ShortBuffer block;
    private long next;

    OggReader(ByteBuffer pages, int channels, Origin origin) {
        this.origin = origin;
        this.channels = channels;
        file = MemoryUtil.memAlloc(pages.limit()).put(0, pages, 0, pages.limit());
        int[] error = new int[1];
        decoder = stb_vorbis_open_memory(file, error, null);
        if (decoder == MemoryUtil.NULL) {
            MemoryUtil.memFree(file);
            throw new SoundFormatException("its Vorbis headers cannot be read (stb_vorbis error " + error[0] + ")");
        }
        block = MemoryUtil.memAllocShort(BLOCK_FRAMES * channels);
    }

    /** Decodes the first page of sound, which ends at this byte, and compares its length with the position it states. */
    static Origin originOf(ByteBuffer pages, int channels, int pageEnd) {
        try (var reader = new OggReader(pages, channels, Origin.ZERO)) {
            while (stb_vorbis_get_file_offset(reader.decoder) < pageEnd) {
                int count = stb_vorbis_get_frame_short_interleaved(reader.decoder, channels, reader.block);
                if (count == 0) {
                    throw reader.damaged();
                }
                reader.next += count;
            }
            long position = stb_vorbis_get_sample_offset(reader.decoder) - reader.next;
            return position == 0 ? Origin.ZERO : new Origin(position, reader.next + BLOCK_FRAMES);
        }
    }

    @Override
    public void seek(long frame) {
        boolean fromStart = frame <= origin.unseekable();
        next = fromStart ? 0 : frame;
        if (!(fromStart
                ? stb_vorbis_seek_start(decoder)
                : stb_vorbis_seek(decoder, (int) (frame + origin.position())))) {
            throw damaged();
        }
        while (next < frame) {
            decode(frame - next);
        }
    }

    @Override
    public void read(short[] samples, int offset, int frames) {
        for (int done = 0; done < frames; ) {
            int count = decode(frames - done);
            block.get(0, samples, offset + done * channels, count * channels);
            done += count;
        }
    }

    /** Puts from one to this many frames in the block, and returns how many. */
    private int decode(long frames) {
        block.limit((int) Math.min(frames, BLOCK_FRAMES) * channels);
        int count = stb_vorbis_get_samples_short_interleaved(decoder, channels, block);
        if (count == 0) {
            throw damaged();
        }
        next += count;
        return count;
    }

    private SoundFormatException damaged() {
        return new SoundFormatException("it is damaged: sample " + next + " cannot be decoded");
    }

    @Override
    public void close() {
        stb_vorbis_close(decoder);
        MemoryUtil.memFree(block);
        MemoryUtil.memFree(file);
    }
}
