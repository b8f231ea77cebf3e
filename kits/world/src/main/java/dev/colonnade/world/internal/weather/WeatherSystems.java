package dev.colonnade.world.internal.weather;

import static java.util.Objects.requireNonNullElse;

import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Step;
import dev.colonnade.ecs.Writes;
import dev.colonnade.world.internal.Noise;
import dev.colonnade.world.weather.CallLightningEvents;
import dev.colonnade.world.weather.SetWeatherEvents;
import dev.colonnade.world.weather.SetWeatherRulesEvents;
import dev.colonnade.world.weather.Weather;
import dev.colonnade.world.weather.WeatherChangedEmitter;
import dev.colonnade.world.weather.WeatherConfig;
import dev.colonnade.world.weather.WeatherEvents.CallLightning;
import dev.colonnade.world.weather.WeatherEvents.SetWeather;
import dev.colonnade.world.weather.WeatherEvents.SetWeatherRules;
import dev.colonnade.world.weather.WeatherFog;
import dev.colonnade.world.weather.WeatherState;
import java.util.List;

/** Moves the weather on. They all take it as the games' systems do, so that the scheduler keeps them apart. */
final class WeatherSystems {
    private static final List<WeatherState> STATES = List.of(WeatherState.values());

    private WeatherSystems() {}

    @EachStep
    static void obey(
            SetWeatherEvents changes, SetWeatherRulesEvents rules, CallLightningEvents calls, @Writes Weather weather) {
        for (int i = 0; i < changes.eventCount(); i++) {
            SetWeather change = changes.get(i);
            unlessRefused(() -> apply(change, weather));
        }
        for (int i = 0; i < rules.eventCount(); i++) {
            SetWeatherRules rule = rules.get(i);
            unlessRefused(() -> apply(rule, weather));
        }
        for (int i = 0; i < calls.eventCount(); i++) {
            CallLightning call = calls.get(i);
            unlessRefused(() -> weather.strike(call.x(), call.z()));
        }
    }

    @EachStep
    static void cycle(Step step, WeatherFrontRef front, @Writes Weather weather) {
        if (!weather.isCycling()) {
            return;
        }
        WeatherConfig config = ((WeatherService) weather).climate().config();
        WeatherConfig.Cycle cycle = config.cycle();
        long random = Noise.mix(config.seed(), front.changes());
        front.heldSeconds(front.heldSeconds() + step.dt());
        if (front.heldSeconds()
                >= cycle.minSeconds() + Noise.share(random) * (cycle.maxSeconds() - cycle.minSeconds())) {
            front.changes(front.changes() + 1);
            weather.set(next(cycle, weather.state(), Noise.share(Noise.mix(random, 0))));
        }
    }

    @EachStep
    static void advance(Step step, WeatherChangedEmitter changed, @Writes Weather weather) {
        WeatherService service = (WeatherService) weather;
        service.fitRegions();
        advance(service.level(), "", step.dt(), changed);
        for (int i = 0; i < service.regionCount(); i++) {
            advance(service.region(i), service.climate().regions().get(i).id(), step.dt(), changed);
        }
    }

    private static void advance(Front front, String region, float dt, WeatherChangedEmitter changed) {
        if (front.announced() != front.target()) {
            WeatherState previous = front.stateOf(front.announced());
            if (previous != front.state()) {
                changed.emit(region, front.state(), previous, front.transitionSeconds());
            }
            front.announce();
        }
        front.advance(dt);
    }

    /** Another state than the present one, if any other has weight. */
    private static WeatherState next(WeatherConfig.Cycle cycle, WeatherState present, float random) {
        WeatherState chosen = present;
        double total = 0;
        for (WeatherState state : STATES) {
            total += state == present ? 0 : cycle.weights().getOrDefault(state, 0f);
        }
        double left = random * total;
        for (WeatherState state : STATES) {
            float weight = state == present ? 0 : cycle.weights().getOrDefault(state, 0f);
            chosen = weight > 0 && left >= 0 ? state : chosen;
            left -= weight;
        }
        return chosen;
    }

    private static void apply(SetWeather change, Weather weather) {
        if (!change.region().isEmpty() && change.state() == null) {
            weather.resetRegion(change.region(), change.transitionSeconds());
        } else if (!change.region().isEmpty() && change.state() != null) {
            weather.setRegion(change.region(), change.state(), change.transitionSeconds());
        } else if (change.state() != null) {
            weather.set(change.state(), change.transitionSeconds());
        } else {
            throw new IllegalArgumentException("It names neither a region nor a state.");
        }
    }

    private static void apply(SetWeatherRules rules, Weather weather) {
        WeatherFog fog = weather.fog();
        weather.setFog(new WeatherFog(
                requireNonNullElse(rules.fogDensity(), fog.density()),
                requireNonNullElse(rules.fogColor(), fog.color())));
        weather.setWetGround(requireNonNullElse(rules.wetGround(), weather.wetGround()));
        weather.setCycling(requireNonNullElse(rules.cycling(), weather.isCycling()));
    }

    /** An event may come from another machine, and must not stop the simulation. */
    private static void unlessRefused(Runnable change) {
        try {
            change.run();
        } catch (IllegalArgumentException e) {
            System.getLogger(Weather.class.getName())
                    .log(System.Logger.Level.WARNING, "An event for the weather is ignored: " + e.getMessage());
        }
    }
}
