package dev.colonnade.ecs.internal.saved;

/** Entities of one class that have the same components, in the order of their rows. */
@SuppressWarnings("ArrayRecordComponent") // It is never changed or compared.
public record SavedTable(String className, int[] slots, SavedRows rows) {}
