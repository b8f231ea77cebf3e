package dev.colonnade.launcher;

/** Carries a {@link Game#failure} to the exit status. */
final class GameFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    GameFailure(String reason) {
        super(reason);
    }
}
