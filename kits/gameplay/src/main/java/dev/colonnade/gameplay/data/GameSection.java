package dev.colonnade.gameplay.data;

/** One subject of a game's data, such as its player or its shots. It is an immutable record, read from a file or made in code. */
public interface GameSection {
    /** Declares the names that it defines, refers to those that it uses, and reports whatever else is wrong with it. */
    default void check(Checker checker) {}

    /** Reports what can be told only from all the {@linkplain Checker#notes notes}. It comes after every section's {@link #check}. */
    default void checkWhole(Checker checker) {}
}
