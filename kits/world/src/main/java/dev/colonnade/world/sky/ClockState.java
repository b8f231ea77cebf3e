package dev.colonnade.world.sky;

import dev.colonnade.ecs.Resource;
import dev.colonnade.world.internal.Limit;
import dev.colonnade.world.internal.sky.model.SkyLimits;

/**
 * The date, the time and how they pass. It is the whole of the {@link SkyClock}'s state, so {@code Transition.carry(ClockState.class)}
 * takes them to the next level.
 *
 * @param year from 1
 * @param day of the year, from 1, which is the first of spring
 * @param time from midnight at 0, by noon at 0.5, up to 1
 * @param dayMinutes how long a day takes to play
 * @param lerpTo the time that {@link SkyClock#lerpTime} is heading for
 * @param lerpSteps the steps that it has left, or 0
 * @param birthDay the player's, as a day of the year
 */
@Resource("skyClock")
public record ClockState(
        int year,
        int day,
        double time,
        float dayMinutes,
        boolean paused,
        Calendar calendar,
        int birthDay,
        double lerpTo,
        int lerpSteps) {
    /** Noon on the 31st of spring, with a waxing moon that lights the night. */
    public static final ClockState DEFAULTS = new ClockState(
                    1, 31, 0.5, 20, false, new Calendar(365, 29.53f, 0), 1, 0, 0)
            .withMoonPhase(SkyLimits.USUAL_MOON_PHASE);

    /**
     * The lengths of the year and the month.
     *
     * @param moonDays from one new moon to the next
     * @param firstMoonPhase the moon's phase when the first day of the first year began
     */
    public record Calendar(int daysPerYear, float moonDays, double firstMoonPhase) {
        public Calendar {
            SkyLimits.DAYS_PER_YEAR.check("daysPerYear", daysPerYear);
            SkyLimits.MOON_DAYS.check("moonDays", moonDays);
            Limit.SHARE.check("firstMoonPhase", (float) firstMoonPhase);
        }
    }

    /** A time of 1 is the same as 0. */
    public ClockState {
        SkyLimits.YEAR.check("year", year);
        new Limit(1, calendar.daysPerYear()).check("day", day);
        new Limit(1, calendar.daysPerYear()).check("birthDay", birthDay);
        time = SkyLimits.timeOfDay("time", time);
        lerpTo = SkyLimits.timeOfDay("lerpTo", lerpTo);
        SkyLimits.DAY_MINUTES.check("dayMinutes", dayMinutes);
    }

    /** It ends a lerp. */
    public ClockState withTime(double value) {
        return new ClockState(year, day, value, dayMinutes, paused, calendar, birthDay, 0, 0);
    }

    public ClockState withDate(int newDay, int newYear) {
        return new ClockState(newYear, newDay, time, dayMinutes, paused, calendar, birthDay, lerpTo, lerpSteps);
    }

    public ClockState withDayMinutes(float minutes) {
        return new ClockState(year, day, time, minutes, paused, calendar, birthDay, lerpTo, lerpSteps);
    }

    public ClockState withPaused(boolean value) {
        return new ClockState(year, day, time, dayMinutes, value, calendar, birthDay, lerpTo, lerpSteps);
    }

    public ClockState withBirthDay(int value) {
        return new ClockState(year, day, time, dayMinutes, paused, calendar, value, lerpTo, lerpSteps);
    }

    public ClockState withCalendar(Calendar value) {
        return new ClockState(year, day, time, dayMinutes, paused, value, birthDay, lerpTo, lerpSteps);
    }

    /** A copy whose moon has this phase at its date and time: from new at 0, by full at 0.5, to 1. */
    public ClockState withMoonPhase(double phase) {
        Limit.SHARE.check("moonPhase", (float) phase);
        double days = (year - 1.0) * calendar.daysPerYear() + (day - 1) + time;
        double first = phase - days / calendar.moonDays();
        return withCalendar(new Calendar(calendar.daysPerYear(), calendar.moonDays(), first - Math.floor(first)));
    }
}
