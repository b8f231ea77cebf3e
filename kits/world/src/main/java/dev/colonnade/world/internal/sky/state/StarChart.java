package dev.colonnade.world.internal.sky.state;

import dev.colonnade.ecs.Resource;
import dev.colonnade.world.internal.Noise;
import java.util.List;

/**
 * The stars and constellations that have been discovered. A transition may carry it into another level.
 *
 * @param digest of the names, by which a change is noticed. The constructor works it out, whatever it is given.
 */
@Resource
record StarChart(List<String> discovered, long digest) {
    static final StarChart DEFAULTS = new StarChart(List.of(), 0);

    StarChart {
        discovered = discovered.stream().distinct().toList();
        digest = String.join("\n", discovered).chars().asLongStream().reduce(0, Noise::mix);
    }
}
