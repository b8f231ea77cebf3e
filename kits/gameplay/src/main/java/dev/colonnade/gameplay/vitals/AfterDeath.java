package dev.colonnade.gameplay.vitals;

/** What becomes of a dead entity once its {@code deathDelay} has passed. */
public enum AfterDeath {
    /** It lies there until its respawn is {@linkplain VitalsEvents.RespawnRequest asked for}. */
    STAY,
    DESPAWN,
    RESPAWN
}
