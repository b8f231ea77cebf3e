package dev.colonnade.world.internal.water;

import static java.util.Objects.requireNonNullElse;

import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.world.internal.Contents;
import dev.colonnade.world.internal.terrain.Basin;
import dev.colonnade.world.internal.terrain.Land;
import dev.colonnade.world.internal.terrain.Waters;
import dev.colonnade.world.water.Water;
import dev.colonnade.world.water.WaterBody;
import dev.colonnade.world.water.WaterConfig;
import java.util.ArrayList;
import java.util.List;

/** Puts the water into a game and its levels. */
public final class WaterBuild {
    private static final System.Logger LOG = System.getLogger(WaterBuild.class.getName());

    private WaterBuild() {}

    public static SimulationBuilder addTo(SimulationBuilder builder) {
        return builder.resource(WaterChanges.DEFAULTS)
                .ownService(Water.class, WaterService::new)
                .systems(Submersion.class);
    }

    /** What the terrain is to be shaped for. */
    public static Waters outline(WaterConfig config) {
        List<Basin> basins = config.lakes().stream().map(WaterBuild::basinOf).toList();
        return new Waters(basins, config.sea().map(WaterBody.Sea::level).orElse(Float.NaN));
    }

    static Basin basinOf(WaterBody.Lake lake) {
        return new Basin(lake.x(), lake.z(), lake.radius(), lake.depth(), requireNonNullElse(lake.level(), Float.NaN));
    }

    /** Comes after the terrain. Returns whether there is any water to draw. */
    public static boolean install(WaterConfig config, Simulation simulation) {
        Contents contents = simulation.service(Contents.class);
        Land land = contents.get(Land.class);
        List<Pool> pools = new ArrayList<>();
        for (WaterBody.Lake lake : config.lakes()) {
            float level = land == null
                    ? requireNonNullElse(lake.level(), 0f)
                    : land.waters().basins().get(pools.size()).level();
            pools.add(Pool.of(lake, level));
            if (config.sea().filter(sea -> level < sea.level()).isPresent()) {
                LOG.log(
                        System.Logger.Level.WARNING,
                        "The sea of the level '%s' covers the lake '%s', which lies at %s. Give the lake a higher 'level', or the sea a lower."
                                .formatted(simulation.name(), lake.id(), level));
            }
        }
        config.sea().map(Pool::of).ifPresent(pools::add);
        contents.put(Pools.class, new Pools(pools, land == null ? Pools.NO_GROUND : land::height, config.quality()));
        return !pools.isEmpty();
    }
}
