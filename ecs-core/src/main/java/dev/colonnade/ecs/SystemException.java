package dev.colonnade.ecs;

/** A system threw, or its commands could not be applied. The cause is what was thrown. */
public final class SystemException extends RuntimeException {
    private final String systemName;

    public SystemException(String systemName, long tick, Throwable cause) {
        super("System " + systemName + " failed at tick " + tick + ": " + cause, cause);
        this.systemName = systemName;
    }

    public String systemName() {
        return systemName;
    }
}
