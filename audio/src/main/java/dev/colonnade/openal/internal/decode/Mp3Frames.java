package dev.colonnade.openal.internal.decode;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.AbstractList;
import java.util.Collections;
import java.util.stream.IntStream;

/** Where each frame of an MP3 file begins. */
final class Mp3Frames {
    /** How much may come before the first frame, tags aside. */
    private static final int MAX_LEADING_BYTES = 64 << 10;

    /** One header in other data can be chance. This many in a row are not. */
    private static final int CONVINCING_RUN = 3;

    /** How far before its own frame a frame's coded samples may begin. */
    private static final int RESERVOIR_BYTES = 511;

    private final FileBytes file;
    private final int[] starts;

    /** Whatever follows the last whole frame is ignored: tags, padding, or the part of a frame that a cutter left. */
    Mp3Frames(FileBytes file, int start, Mp3Header first) {
        this.file = file;
        var found = IntStream.builder();
        int at = start;
        for (var header = Mp3Header.at(file, at);
                header.continues(first) && at + header.sizeBytes() <= file.size();
                header = Mp3Header.at(file, at)) {
            found.add(at);
            at = afterTags(file, at + header.sizeBytes());
        }
        int resumes = find(file, at);
        if (resumes >= 0) {
            throw new SoundFormatException(
                    resumes == at
                            ? "its sample rate or channels change at byte " + at
                            : "it is damaged: no frame begins at byte " + at);
        }
        starts = found.build().toArray();
    }

    /** Files that were joined end to end have tags between their frames. */
    private static int afterTags(FileBytes file, int at) {
        return file.afterId3(file.has(at, "TAG") ? at + 128 : at);
    }

    /** The first place, at or soon after this one, where frames begin, or -1. */
    static int find(FileBytes file, int from) {
        for (int at = from; at < Math.min(file.size(), from + MAX_LEADING_BYTES); at++) {
            if (beginsRun(file, at, at == from)) {
                return at;
            }
        }
        return -1;
    }

    private static boolean beginsRun(FileBytes file, int start, boolean mayBeShort) {
        var first = Mp3Header.at(file, start);
        if (!first.isValid()) {
            return false;
        }
        int at = start;
        for (int i = 0; i < CONVINCING_RUN; i++) {
            var header = Mp3Header.at(file, at);
            if (!header.continues(first)) {
                return mayBeShort && (at == file.size() || file.has(at, "TAG"));
            }
            at += header.sizeBytes();
        }
        return true;
    }

    int count() {
        return starts.length;
    }

    /** The frame at which decoding must begin for this one to come out right. */
    int leadIn(int frame) {
        // The transform and then the filter bank each carry over from the frame before.
        int first = Math.max(0, frame - 2);
        for (int bytes = 0; first > 0 && bytes < RESERVOIR_BYTES; ) {
            first--;
            bytes += Mp3Header.at(file, starts[first]).dataBytes();
        }
        return first;
    }

    /** The bytes of this frame and those after it, with nothing between them. */
    InputStream from(int frame) {
        return new SequenceInputStream(Collections.enumeration(new AbstractList<InputStream>() {
            @Override
            public InputStream get(int index) {
                int start = starts[frame + index];
                byte[] bytes = new byte[Mp3Header.at(file, start).sizeBytes()];
                file.buffer().get(start, bytes);
                return new ByteArrayInputStream(bytes);
            }

            @Override
            public int size() {
                return starts.length - frame;
            }
        }));
    }
}
