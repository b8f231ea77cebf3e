package dev.colonnade.gameplay.condition.internal;

/** A service of a simulation that answers for some {@linkplain Fact.Kind kinds} of fact, from the state as it is just then. */
public interface FactSource {
    /**
     * Whether a comparison passes. A fact of an entity that is gone, or has no such state, is zero or empty.
     *
     * @param actor whom it is about, unless it is of the world or of an object. It is the entity that the fact names, if it names one.
     * @param self the object that the condition belongs to, or that the fact names
     */
    boolean passes(Comparison comparison, long actor, long self);
}
