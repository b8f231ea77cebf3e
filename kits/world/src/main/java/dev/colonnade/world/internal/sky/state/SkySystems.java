package dev.colonnade.world.internal.sky.state;

import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.Writes;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.world.internal.sky.model.SkyLimits;
import dev.colonnade.world.sky.CalendarDayChangedEmitter;
import dev.colonnade.world.sky.ClockState;
import dev.colonnade.world.sky.DayPhase;
import dev.colonnade.world.sky.DayPhaseChangedEmitter;
import dev.colonnade.world.sky.MoonPhase;
import dev.colonnade.world.sky.MoonPhaseChangedEmitter;
import dev.colonnade.world.sky.SetSkyPausedEvents;
import dev.colonnade.world.sky.SetSkyTimeEvents;
import dev.colonnade.world.sky.Sky;
import dev.colonnade.world.sky.SkyBodies;
import dev.colonnade.world.sky.SkyClock;
import dev.colonnade.world.sky.SkyShow;
import dev.colonnade.world.sky.SkyShowEndedEmitter;
import dev.colonnade.world.sky.SkyShowStartedEmitter;
import dev.colonnade.world.sky.SkyTickEmitter;
import dev.colonnade.world.sky.Stars;
import dev.colonnade.world.sky.Wind;
import dev.colonnade.world.sky.WindChangedEmitter;
import dev.colonnade.world.sky.ZodiacChangedEmitter;
import java.util.ArrayList;
import java.util.List;

/** Lets the time pass, and tells what has changed. */
public final class SkySystems {
    /** The resource that takes the discoveries into another level. */
    public static final Class<? extends Record> DISCOVERIES = StarChart.class;

    private SkySystems() {}

    /** Gives the builder the sky's state, services and systems. */
    public static void addTo(SimulationBuilder builder) {
        builder.resource(ClockState.class)
                .resource(SkyChanges.class)
                .resource(SkyAnnouncements.class)
                .ownService(Heavens.class, Heavens::new)
                .ownService(SkyClock.class, ClockService::new)
                .ownService(Sky.class, SkyService::new)
                .ownService(SkyBodies.class, BodyService::new)
                .resource(StarChart.class)
                .ownService(NightSky.class, NightSky::new)
                .ownService(Stars.class, StarService::new)
                .systems(SkySystems.class, StarSystems.class);
    }

    @EachStep
    static void passTime(
            @Reads Heavens heavens, @Writes SkyClock clock, SetSkyTimeEvents times, SetSkyPausedEvents pauses) {
        if (!heavens.exists()) {
            return;
        }
        for (int i = 0; i < pauses.eventCount(); i++) {
            clock.setPaused(pauses.paused(i));
        }
        ((ClockService) clock).step();
        for (int i = 0; i < times.eventCount(); i++) {
            double time = times.time(i);
            float seconds = times.seconds(i);
            if (time >= 0 && time <= 1 && seconds == 0) {
                clock.setTime(time);
            } else if (time >= 0 && time <= 1 && seconds > 0 && seconds <= SkyLimits.SECONDS.max()) {
                clock.lerpTime(time, seconds);
            }
        }
    }

    @EachStep
    static void tellTime(
            @Reads Heavens heavens,
            @Reads SkyClock clock,
            SkyAnnouncementsRef told,
            SkyTickEmitter ticks,
            CalendarDayChangedEmitter days,
            DayPhaseChangedEmitter phases,
            ZodiacChangedEmitter signs,
            MoonPhaseChangedEmitter moons) {
        if (!heavens.exists() || !told.started()) {
            return;
        }
        int minute = ((ClockService) clock).minute();
        if (minute != told.minute()) {
            told.minute(minute);
            ticks.emit(minute / 60, minute % 60);
        }
        if (heavens.days() != told.days()) {
            told.days(heavens.days());
            days.emit(clock.day(), clock.year(), clock.season());
        }
        DayPhase phase = clock.phase();
        if (phase != told.phase()) {
            phases.emit(phase, told.phase());
            told.phase(phase);
        }
        if (clock.sign() != told.sign()) {
            told.sign(clock.sign());
            signs.emit(clock.sign());
        }
        MoonPhase moon = MoonPhase.of(clock.moonPhase());
        if (moon != told.moon()) {
            told.moon(moon);
            moons.emit(moon);
        }
    }

    @EachStep
    static void tellWind(@Reads Heavens heavens, SkyAnnouncementsRef told, WindChangedEmitter winds) {
        if (told.windWaits()) {
            told.windWaits(false);
            Wind wind = heavens.atmosphere().wind();
            winds.emit(wind.heading(), wind.speed(), wind.gustiness());
        }
    }

    @EachStep
    static void runShows(@Writes Heavens heavens, SkyShowStartedEmitter started, SkyShowEndedEmitter ended) {
        Shows shows = heavens.shows();
        double now = heavens.now();
        if (!shows.hasNews(now)) {
            return;
        }
        List<Shows.Entry> left = new ArrayList<>();
        for (Shows.Entry entry : shows.entries()) {
            SkyShow show = entry.show();
            if (entry.told() == Shows.Told.NOTHING) {
                started.emit(show.id(), show.kind());
            }
            if (entry.told() != Shows.Told.END && !entry.isRunning(now)) {
                ended.emit(show.id(), show.kind(), entry.cancelled());
            }
            if (!entry.isGone(now)) {
                left.add(new Shows.Entry(show, entry.start(), entry.end(), entry.cancelled(), entry.due(now)));
            }
        }
        heavens.set(new Shows(shows.lastId(), List.copyOf(left)));
    }
}
