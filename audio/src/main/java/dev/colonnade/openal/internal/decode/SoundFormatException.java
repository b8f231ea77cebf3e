package dev.colonnade.openal.internal.decode;

/** Why a file cannot be played, in words that follow its name. */
public final class SoundFormatException extends RuntimeException {
    SoundFormatException(String problem) {
        super(problem);
    }

    SoundFormatException(String problem, Throwable cause) {
        super(problem, cause);
    }
}
