package dev.colonnade.gameplay.stats.internal.rule;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.Resource;
import java.util.List;

/** An entity's stats, each in the slot that the game's data gives it. */
public final class StatState {
    public static final int SLOTS = 32;
    public static final int MARKS = 8 * Integer.SIZE;

    /** A number for each stat. */
    public record Slots(
            float s0,
            float s1,
            float s2,
            float s3,
            float s4,
            float s5,
            float s6,
            float s7,
            float s8,
            float s9,
            float s10,
            float s11,
            float s12,
            float s13,
            float s14,
            float s15,
            float s16,
            float s17,
            float s18,
            float s19,
            float s20,
            float s21,
            float s22,
            float s23,
            float s24,
            float s25,
            float s26,
            float s27,
            float s28,
            float s29,
            float s30,
            float s31) {}

    /** What rules start from. */
    @Component
    public record StatBaselines(Slots of) {}

    /** What gear and the game add. */
    @Component
    public record StatBonuses(Slots of) {}

    /** What comes of it all. */
    @Component
    public record StatTotals(Slots of) {}

    /** A bit for each audience of rules that the entity is in. */
    @Component
    public record StatMarks(int w0, int w1, int w2, int w3, int w4, int w5, int w6, int w7) {}

    /** Stands for the version of the game's data by which the others are laid out, and is 0 before they are. */
    @Component
    public record StatStamp(int layout) {}

    /** The stats that are in the slots of the entities with this stamp. */
    @Resource
    public record StatLayout(int stamp, List<String> paths) {}

    /**
     * What the surroundings last made of the rules.
     *
     * @param digests of the amounts of each slot's rules
     * @param changed a bit for each slot whose digest has changed in this step
     */
    @Resource
    @SuppressWarnings("ArrayRecordComponent") // It is read and written in place.
    public record StatPass(long[] digests, int changed) {}

    private StatState() {}
}
