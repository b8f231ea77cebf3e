package dev.colonnade.world.sky;

import dev.colonnade.ecs.Resource;
import dev.colonnade.world.internal.Noise;
import java.util.List;

/**
 * The stars and constellations that have been discovered. {@code Transition.carry(StarChart.class)} takes them to the next level.
 *
 * @param digest of the names, by which a change is noticed. The constructor works it out, whatever it is given.
 */
@Resource
public record StarChart(List<String> discovered, long digest) {
    public static final StarChart DEFAULTS = new StarChart(List.of(), 0);

    public StarChart {
        discovered = discovered.stream().distinct().toList();
        digest = String.join("\n", discovered).chars().asLongStream().reduce(0, Noise::mix);
    }
}
