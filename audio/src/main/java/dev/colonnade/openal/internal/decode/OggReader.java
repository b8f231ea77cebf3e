package dev.colonnade.openal.internal.decode;

import static org.lwjgl.stb.STBVorbis.stb_vorbis_close;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_get_samples_short_interleaved;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_open_memory;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_seek;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_seek_start;

import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import org.lwjgl.system.MemoryUtil;

/** stb_vorbis, over its own native copy of the file. */
final class OggReader implements SampleReader {
    private static final int BLOCK_FRAMES = 4096;

    private final int channels;
    private final ByteBuffer file;
    private final long decoder;
    private final ShortBuffer block;
    private long next;

    OggReader(ByteBuffer pages, int channels) {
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

    @Override
    public void seek(long frame) {
        next = frame;
        if (!(frame == 0 ? stb_vorbis_seek_start(decoder) : stb_vorbis_seek(decoder, (int) frame))) {
            throw damaged();
        }
    }

    @Override
    public void read(short[] samples, int offset, int frames) {
        for (int done = 0; done < frames; ) {
            block.limit(Math.min(frames - done, BLOCK_FRAMES) * channels);
            int count = stb_vorbis_get_samples_short_interleaved(decoder, channels, block);
            if (count == 0) {
                throw damaged();
            }
            block.get(0, samples, offset + done * channels, count * channels);
            done += count;
            next += count;
        }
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
