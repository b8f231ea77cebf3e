package dev.colonnade.world.sky;

/**
 * The time of day and the calendar, which are the resource {@link ClockState}. It runs in levels that have a sky. The
 * {@link SkyEvents} that a change causes come in the next step. A value out of range throws an {@link IllegalArgumentException}.
 */
public interface SkyClock {
    /** From midnight at 0, by noon at 0.5, up to 1. */
    double time();

    /** Jumps within the same date. */
    void setTime(double time);

    /** Runs forwards to the next such time within so many seconds, even while it is paused. Past midnight the date goes on. */
    void lerpTime(double time, float seconds);

    /** Such as {@code 06:05} or {@code 23:59}. */
    String timeDisplay();

    /** How long a day takes to play. */
    float dayMinutes();

    void setDayMinutes(float minutes);

    boolean isPaused();

    void setPaused(boolean paused);

    /** Of the year, from 1. */
    int day();

    int year();

    int daysPerYear();

    void setDate(int day, int year);

    /** Keeps the time of day. A negative count goes back. */
    void advanceDays(int count);

    /** From the start of spring at 0, up to 1. */
    float yearProgress();

    Season season();

    DayPhase phase();

    /** Whether the middle of the sun is above the horizon. */
    boolean isDay();

    default boolean isNight() {
        return !isDay();
    }

    /** From new at 0, by full at 0.5, up to 1. {@link MoonPhase#of} names it. */
    float moonPhase();

    /** The share of the moon's disc that is lit. */
    float moonLit();

    /** The days until the moon next has a phase, such as 0.5 for full. */
    float daysToMoonPhase(float phase);

    /** The sign that rules now. */
    Sign sign();

    /** The sign that rules as a day of the year begins. */
    Sign signOf(int day);

    void setBirthDay(int day);

    /** The sign of the player's birthday. */
    Sign birthSign();

    /** Today's. */
    Horoscope horoscope(Sign sign);
}
