package dev.colonnade.world.internal.sky.state;

import dev.colonnade.ecs.LiveService;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationService;
import dev.colonnade.world.internal.Curves;
import dev.colonnade.world.internal.Limit;
import dev.colonnade.world.internal.Noise;
import dev.colonnade.world.internal.sky.model.SkyLimits;
import dev.colonnade.world.sky.ClockState;
import dev.colonnade.world.sky.ClockStateRef;
import dev.colonnade.world.sky.DayPhase;
import dev.colonnade.world.sky.Horoscope;
import dev.colonnade.world.sky.MoonPhase;
import dev.colonnade.world.sky.Season;
import dev.colonnade.world.sky.Sign;
import dev.colonnade.world.sky.SkyBody;
import dev.colonnade.world.sky.SkyClock;
import java.util.List;
import java.util.Locale;
import org.joml.Vector3f;

/** The {@link SkyClock}, over its resource. */
@SuppressWarnings("NullAway.Init") // The simulation opens it before anyone can reach it.
public final class ClockService implements SkyClock, SimulationService, LiveService {
    private static final int DAY_MINUTES = 24 * 60;
    private static final List<Season> SEASONS = List.of(Season.values());
    private static final List<Sign> SIGNS = List.of(Sign.values());

    /** The sine of 6 degrees. */
    private static final float TWILIGHT = 0.10453f;

    private final Vector3f sun = new Vector3f();
    private Heavens heavens;
    private ClockStateRef clock;
    private SkyAnnouncementsRef told;
    private double stepSeconds;

    public ClockService() {}

    @Override
    public void open(Simulation simulation, boolean usedInSteps) {
        heavens = simulation.service(Heavens.class);
        clock = simulation.resourceRef(ClockStateRef.class);
        told = simulation.resourceRef(SkyAnnouncementsRef.class);
        stepSeconds = simulation.stepSeconds();
    }

    /** Lets one step pass. The time is a share of one day, so its rounding does not grow with the years. */
    void step() {
        startTelling();
        int left = clock.lerpSteps();
        if (left > 0) {
            double target = clock.lerpTo();
            double ahead = target < clock.time() ? target + 1 : target;
            pass(left == 1 ? ahead : clock.time() + (ahead - clock.time()) / left);
            if (left == 1) {
                clock.time(target);
            }
            clock.lerpSteps(left - 1);
        } else if (!clock.paused()) {
            pass(clock.time() + stepSeconds / (60.0 * clock.dayMinutes()));
        }
    }

    /** Of the day. A time that rounding has left just short of a minute counts as that minute. */
    int minute() {
        return Math.min((int) (clock.time() * DAY_MINUTES + 1e-4), DAY_MINUTES - 1);
    }

    @Override
    public double time() {
        return clock.time();
    }

    @Override
    public void setTime(double time) {
        change(clock.get().withTime(time));
    }

    @Override
    public void lerpTime(double time, float seconds) {
        double target = SkyLimits.timeOfDay("time", time);
        long steps = Math.round(SkyLimits.SECONDS.check("seconds", seconds) / stepSeconds);
        clock.lerpTo(target);
        clock.lerpSteps(Math.clamp(steps, 1, Integer.MAX_VALUE));
    }

    @Override
    public String timeDisplay() {
        return String.format(Locale.ROOT, "%02d:%02d", minute() / 60, minute() % 60);
    }

    @Override
    public float dayMinutes() {
        return clock.dayMinutes();
    }

    @Override
    public void setDayMinutes(float minutes) {
        clock.dayMinutes(SkyLimits.DAY_MINUTES.check("minutes", minutes));
    }

    @Override
    public boolean isPaused() {
        return clock.paused();
    }

    @Override
    public void setPaused(boolean paused) {
        clock.paused(paused);
    }

    @Override
    public int day() {
        return clock.day();
    }

    @Override
    public int year() {
        return clock.year();
    }

    @Override
    public int daysPerYear() {
        return clock.calendarDaysPerYear();
    }

    @Override
    public void setDate(int day, int year) {
        change(clock.get().withDate(day, year));
    }

    @Override
    public void advanceDays(int count) {
        long days = heavens.days() + count;
        int year = Math.clamp(Math.floorDiv(days, daysPerYear()) + 1, Integer.MIN_VALUE, Integer.MAX_VALUE);
        setDate(Math.floorMod(days, daysPerYear()) + 1, year);
    }

    @Override
    public float yearProgress() {
        return belowOne(heavens.yearProgress());
    }

    @Override
    public Season season() {
        return partOfYear(SEASONS);
    }

    @Override
    public DayPhase phase() {
        float height = sunHeight();
        if (Math.abs(height) > TWILIGHT) {
            return height > 0 ? DayPhase.DAY : DayPhase.NIGHT;
        }
        return time() < 0.5 ? DayPhase.DAWN : DayPhase.DUSK;
    }

    @Override
    public boolean isDay() {
        return sunHeight() > 0;
    }

    @Override
    public float moonPhase() {
        return belowOne(heavens.phaseOf(heavens.bodies().moon().body()));
    }

    @Override
    public float moonLit() {
        return (float) (1 - Curves.cos(Math.TAU * moonPhase())) / 2;
    }

    @Override
    public float daysToMoonPhase(float phase) {
        SkyBody.Orbit orbit = heavens.bodies().moon().body().orbit();
        float days = orbit == null ? clock.calendarMoonDays() : orbit.days();
        double ahead = Limit.SHARE.check("phase", phase) - moonPhase();
        return days == 0
                ? Float.POSITIVE_INFINITY
                : (float) Curves.fraction(days < 0 ? -ahead : ahead) * Math.abs(days);
    }

    @Override
    public Sign sign() {
        return partOfYear(SIGNS);
    }

    @Override
    public Sign signOf(int day) {
        if (day < 1 || day > daysPerYear()) {
            throw new IllegalArgumentException("'day' must be from 1 to " + daysPerYear() + ", not " + day);
        }
        return SIGNS.get((day - 1) * SIGNS.size() / daysPerYear());
    }

    @Override
    public void setBirthDay(int day) {
        clock.set(clock.get().withBirthDay(day));
    }

    @Override
    public Sign birthSign() {
        return signOf(clock.birthDay());
    }

    @Override
    public Horoscope horoscope(Sign sign) {
        float harmony = sign.harmonyWith(signOf(day()));
        float luck = Noise.share(Noise.mix(Noise.mix(heavens.config().seed(), heavens.days()), SIGNS.indexOf(sign)));
        return new Horoscope(sign, signOf(day()), harmony, harmony / 2 + luck - 0.5f);
    }

    private void change(ClockState next) {
        startTelling();
        clock.set(next);
    }

    private void startTelling() {
        if (!told.started()) {
            told.set(new SkyAnnouncements(
                    true, minute(), heavens.days(), phase(), sign(), MoonPhase.of(moonPhase()), told.windWaits()));
        }
    }

    private void pass(double time) {
        if (time >= 1) {
            long days = heavens.days() + (long) time;
            clock.day((int) (days % daysPerYear()) + 1);
            clock.year((int) Math.min(days / daysPerYear() + 1, (long) SkyLimits.YEAR.max()));
        }
        clock.time(time % 1);
    }

    private float sunHeight() {
        return heavens.directionOf(heavens.bodies().sun().body(), sun).y;
    }

    /** From the float, so that whoever is handed that finds the same part. */
    private <T> T partOfYear(List<T> parts) {
        return parts.get(Math.min((int) (yearProgress() * parts.size()), parts.size() - 1));
    }

    private static float belowOne(double share) {
        return Math.min((float) share, Math.nextDown(1f));
    }
}
