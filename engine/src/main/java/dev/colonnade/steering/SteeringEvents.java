package dev.colonnade.steering;

import dev.colonnade.ecs.EntityRef;
import dev.colonnade.ecs.event.Event;

/** What agents tell. Each event is sent to the agent that it names, so a subscriber needs {@code trace} to hear it. */
public final class SteeringEvents {
    private SteeringEvents() {}

    /** It has come within reach of what it seeks, or into the goal of its flow field. */
    @Event("agent:arrived")
    public record Arrived(@EntityRef long entity) {}

    /** It has come to the end of a {@link Route} that plays once. */
    @Event("agent:pathEnd")
    public record PathEnd(@EntityRef long entity) {}

    /** Its {@link Navigator} has found that there is no way to where it is heading. */
    @Event("agent:noWay")
    public record NoWay(@EntityRef long entity) {}
}
