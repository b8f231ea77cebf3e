package dev.colonnade.asset;

/** A file could not be loaded. The message names the file, the place and the cause, and can be shown as it is. */
public final class AssetException extends RuntimeException {
    public AssetException(String message) {
        super(message);
    }

    public AssetException(String message, Throwable cause) {
        super(message, cause);
    }

    /** A problem with what a text file says at {@code position}. */
    public AssetException(SourcePosition position, String problem) {
        super(position + ": " + problem);
    }
}
