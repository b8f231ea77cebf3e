package dev.colonnade.render;

/** A renderer could not start or draw. The message is written for the person who runs the game. */
public final class RenderException extends RuntimeException {
    public RenderException(String message) {
        super(message);
    }

    public RenderException(String message, Throwable cause) {
        super(message, cause);
    }
}
