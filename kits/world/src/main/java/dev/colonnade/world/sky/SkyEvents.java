package dev.colonnade.world.sky;

import dev.colonnade.ecs.event.Event;

/** What the sky tells, and what it may be asked. A step tells only the last of several changes of a kind. */
public interface SkyEvents {
    /** The clock shows another minute. */
    @Event("sky:tick")
    record SkyTick(int hour, int minute) {}

    @Event("sky:phaseChanged")
    record DayPhaseChanged(DayPhase phase, DayPhase previous) {}

    @Event("sky:dayChanged")
    record CalendarDayChanged(int day, int year, Season season) {}

    @Event("sky:zodiacChanged")
    record ZodiacChanged(Sign sign) {}

    @Event("sky:moonPhaseChanged")
    record MoonPhaseChanged(MoonPhase phase) {}

    /** The wind has been set, and starts to turn. Gusts tell nothing. */
    @Event("sky:windChanged")
    record WindChanged(float heading, float speed, float gustiness) {}

    @Event("sky:eventStarted")
    record SkyShowStarted(int id, SkyShow.Kind kind) {}

    @Event("sky:eventEnded")
    record SkyShowEnded(int id, SkyShow.Kind kind, boolean cancelled) {}

    @Event("sky:starDiscovered")
    record StarDiscovered(String name) {}

    @Event("sky:constellationDiscovered")
    record ConstellationDiscovered(String name) {}

    /** The target of the {@link StarEvent} with this name has come into view. */
    @Event("sky:starEvent")
    record StarCameIntoView(String name, String target) {}

    /** Asks for {@link Stars#discover}. An unknown name is ignored. */
    @Event("sky:discover")
    record DiscoverInSky(String name) {}

    /** Asks for {@link Clock#lerpTime}, or with no seconds for {@link Clock#setTime}. One out of range is ignored. */
    @Event("sky:setTime")
    record SetSkyTime(double time, float seconds) {}

    /** Asks for {@link Clock#setPaused}. */
    @Event("sky:setPaused")
    record SetSkyPaused(boolean paused) {}
}
