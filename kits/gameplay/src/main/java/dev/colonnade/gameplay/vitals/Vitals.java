package dev.colonnade.gameplay.vitals;

import dev.colonnade.ecs.Component;

/** What keeps an entity alive and running. It is dead while its health is zero. Its stats, if any, move the maxima and regens. */
@Component
public record Vitals(Gauge health, Gauge stamina) {
    public static final Vitals DEFAULTS = new Vitals(new Gauge(100, 100, 0), new Gauge(100, 100, 20));

    /**
     * An amount from zero to {@code max}.
     *
     * @param regen what a living entity regains in a second
     */
    public record Gauge(float current, float max, float regen) {}
}
