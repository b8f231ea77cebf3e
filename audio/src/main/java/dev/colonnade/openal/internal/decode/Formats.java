package dev.colonnade.openal.internal.decode;

import org.jspecify.annotations.Nullable;

/** Tells a file's format from its content. */
final class Formats {
    static final String ADVICE = "; save it as Ogg Vorbis, WAV or MP3";

    private Formats() {}

    static Track trackOf(FileBytes file) {
        if (file.size() == 0) {
            throw new SoundFormatException("the file is empty");
        }
        int start = file.afterId3(0);
        if (file.has(start, "OggS")) {
            return new OggTrack(file, start);
        }
        if (file.has(start, "RIFF") && file.has(start + 8, "WAVE")) {
            return new WavTrack(file, start);
        }
        String other = otherFormat(file, start);
        if (other != null) {
            throw new SoundFormatException("it is " + other + ADVICE);
        }
        int firstFrame = Mp3Frames.find(file, start);
        if (firstFrame >= 0) {
            return new Mp3Track(file, firstFrame);
        }
        throw new SoundFormatException(
                isMarkup(file)
                        ? "it is HTML or XML, not a sound; a download may have failed"
                        : "it is not an Ogg Vorbis, WAV or MP3 file");
    }

    private static @Nullable String otherFormat(FileBytes file, int start) {
        if (file.has(start, "fLaC")) {
            return "FLAC";
        }
        if (file.has(start, "FORM")) {
            return "AIFF";
        }
        if (file.has(start, "MThd")) {
            return "MIDI";
        }
        return file.has(start + 4, "ftyp") ? "MP4 or M4A" : null;
    }

    private static boolean isMarkup(FileBytes file) {
        int at = file.has(0, "\u00EF\u00BB\u00BF") ? 3 : 0;
        while (at < file.size() && Character.isWhitespace(file.u8(at))) {
            at++;
        }
        return file.has(at, "<");
    }
}
