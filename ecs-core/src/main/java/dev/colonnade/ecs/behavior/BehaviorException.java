package dev.colonnade.ecs.behavior;

/** A behavior's hook threw during a step. The cause is what was thrown. */
public final class BehaviorException extends RuntimeException {
    private final String behaviorName;
    private final String entityId;

    public BehaviorException(String behaviorName, String entityId, long tick, Throwable cause) {
        super("Behavior %s of %s failed at tick %d: %s".formatted(behaviorName, entityId, tick, cause), cause);
        this.behaviorName = behaviorName;
        this.entityId = entityId;
    }

    public String behaviorName() {
        return behaviorName;
    }

    public String entityId() {
        return entityId;
    }
}
