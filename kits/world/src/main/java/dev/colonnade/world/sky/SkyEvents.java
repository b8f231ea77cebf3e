package dev.colonnade.world.sky;

import dev.colonnade.ecs.event.Event;

/** What the sky tells, and what it may be asked. A step tells only the last of several changes of a kind. */
public final class SkyEvents {
    /** The clock shows another minute. */
    @Event("sky:tick")
    public record SkyTick(int hour, int minute) {}

    @Event("sky:phaseChanged")
    public record DayPhaseChanged(DayPhase phase, DayPhase previous) {}

    @Event("sky:dayChanged")
    public record CalendarDayChanged(int day, int year, Season season) {}

    @Event("sky:zodiacChanged")
    public record ZodiacChanged(Sign sign) {}

    @Event("sky:moonPhaseChanged")
    public record MoonPhaseChanged(MoonPhase phase) {}

    /** The wind has been set, and starts to turn. Gusts tell nothing. */
    @Event("sky:windChanged")
    public record WindChanged(float heading, float speed, float gustiness) {}

    @Event("sky:eventStarted")
    public record SkyShowStarted(int id, SkyShow.Kind kind) {}

    @Event("sky:eventEnded")
    public record SkyShowEnded(int id, SkyShow.Kind kind, boolean cancelled) {}

    @Event("sky:starDiscovered")
    public record StarDiscovered(String name) {}

    @Event("sky:constellationDiscovered")
    public record ConstellationDiscovered(String name) {}

    /** The target of the {@link StarEvent} with this name has come into view. */
    @Event("sky:starEvent")
    public record StarCameIntoView(String name, String target) {}

    /** Asks for {@link Stars#discover}. An unknown name is ignored. */
    @Event("sky:discover")
    public record DiscoverInSky(String name) {}

    /** Asks for {@link SkyClock#lerpTime}, or with no seconds for {@link SkyClock#setTime}. One out of range is ignored. */
    @Event("sky:setTime")
    public record SetSkyTime(double time, float seconds) {}

    /** Asks for {@link SkyClock#setPaused}. */
    @Event("sky:setPaused")
    public record SetSkyPaused(boolean paused) {}

    private SkyEvents() {}
}
