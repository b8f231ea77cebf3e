package dev.colonnade.openal.internal.decode;

import java.nio.ByteBuffer;
import java.util.stream.IntStream;

/**
 * An Ogg Vorbis file. stb_vorbis checks little and can crash on damage, so every page is checked here first.
 *
 * <pre>
 * page          "OggS" version:1 flags:1 position:8 stream:4 number:4 checksum:4 count:1 sizes:count content
 * first packet  1 "vorbis" version:4 channels:1 rate:4 ...
 * </pre>
 */
final class OggTrack implements Track {
    private static final int HEADER_BYTES = 27;
    private static final int LAST_PAGE = 4;
    private static final long NO_POSITION = -1;
    private static final int[] CHECKSUMS =
            IntStream.range(0, 256).map(OggTrack::checksumOfByte).toArray();

    private final ByteBuffer pages;
    private final Shape shape;
    private final OggReader.Origin origin;

    OggTrack(FileBytes file, int start) {
        int end = checkedEnd(file, start);
        int packet = start + HEADER_BYTES + file.u8(start + 26);
        if (!file.has(packet, "\1vorbis")) {
            String codec =
                    file.has(packet, "OpusHead") ? "Opus" : file.has(packet + 1, "FLAC") ? "FLAC" : "something else";
            throw new SoundFormatException("it is an Ogg file that holds " + codec + ", not Vorbis" + Formats.ADVICE);
        }
        file.require(packet + 16L);
        long lastPosition = 0;
        int firstSoundEnd = 0;
        for (int page = start; (file.u8(page + 5) & LAST_PAGE) == 0; ) {
            int previous = page;
            page = end;
            end = checkedEnd(file, page);
            if (file.u32(page + 14) != file.u32(start + 14)) {
                throw severalStreams();
            }
            if (file.u32(page + 18) != file.u32(previous + 18) + 1) {
                throw new SoundFormatException("it is damaged: a page is missing at byte " + page);
            }
            long position = file.buffer().getLong(page + 6);
            if (firstSoundEnd == 0 && position != 0 && position != NO_POSITION) {
                firstSoundEnd = end;
            }
            lastPosition = Math.max(lastPosition, position);
        }
        if (file.has(end, "OggS")) {
            throw severalStreams();
        }
        pages = file.buffer().slice(start, end - start);
        var stated = new Shape(file.u8(packet + 11), (int) file.u32(packet + 12), lastPosition);
        // A last page's position says where the sound ends, so a sound of one page begins at 0.
        origin = firstSoundEnd == end
                ? OggReader.Origin.ZERO
                : OggReader.originOf(pages, stated.channels(), firstSoundEnd - start);
        shape = new Shape(stated.channels(), stated.rate(), lastPosition - origin.position());
    }

    private static SoundFormatException severalStreams() {
        return new SoundFormatException("it holds several Ogg streams; save it as one");
    }

    /** The end of the page that begins here. */
    private static int checkedEnd(FileBytes file, int page) {
        file.require((long) page + HEADER_BYTES);
        if (!file.has(page, "OggS")) {
            throw new SoundFormatException("it is damaged: no page begins at byte " + page);
        }
        int content = page + HEADER_BYTES + file.u8(page + 26);
        file.require(content);
        int end = content;
        for (int at = page + HEADER_BYTES; at < content; at++) {
            end += file.u8(at);
        }
        file.require(end);
        int sum = 0;
        for (int at = page; at < end; at++) {
            int value = at >= page + 22 && at < page + 26 ? 0 : file.u8(at);
            sum = (sum << 8) ^ CHECKSUMS[(sum >>> 24) ^ value];
        }
        if (sum != (int) file.u32(page + 22)) {
            throw new SoundFormatException("it is damaged: the page at byte " + page + " fails its checksum");
        }
        return end;
    }

    /** Ogg's CRC has the polynomial of {@link java.util.zip.CRC32}, with the bits in the other order. */
    private static int checksumOfByte(int value) {
        int sum = value << 24;
        for (int bit = 0; bit < 8; bit++) {
            sum = sum < 0 ? (sum << 1) ^ 0x04C11DB7 : sum << 1;
        }
        return sum;
    }

    @Override
    public Shape shape() {
        return shape;
    }

    @Override
    public SampleReader open() {
        return new OggReader(pages, shape.channels(), origin);
    }
}
