package dev.colonnade.world.internal.terrain;

import static java.util.Objects.requireNonNull;

import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationService;
import dev.colonnade.world.internal.Contents;
import dev.colonnade.world.terrain.Biome;
import dev.colonnade.world.terrain.GroundKind;
import dev.colonnade.world.terrain.Plot;
import dev.colonnade.world.terrain.Region;
import dev.colonnade.world.terrain.Terrain;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** The {@link Terrain} of a simulation. */
final class TerrainQueries implements Terrain, SimulationService {
    private static final Map<GroundKind, Optional<GroundKind>> KINDS =
            Stream.of(GroundKind.values()).collect(Collectors.toUnmodifiableMap(kind -> kind, Optional::of));

    private Contents contents = new Contents();

    @Override
    public void open(Simulation simulation, boolean usedInSteps) {
        contents = simulation.service(Contents.class);
    }

    @Override
    public float heightAt(double x, double z) {
        Land land = landAt(x, z);
        return land == null ? Float.NaN : land.nearestHeight(x, z);
    }

    @Override
    public Vector3f normalAt(double x, double z, Vector3f result) {
        Land land = landAt(x, z);
        return land == null ? result.set(0, 1, 0) : land.normal(x, z, result);
    }

    @Override
    public Optional<Region> regionAt(double x, double z) {
        Land land = landAt(x, z);
        return land == null ? Optional.empty() : land.found(x, z).region();
    }

    @Override
    public Optional<Biome> biomeAt(double x, double z) {
        Land land = landAt(x, z);
        return land == null ? Optional.empty() : land.found(x, z).biome();
    }

    @Override
    public Optional<GroundKind> groundAt(double x, double z) {
        Land land = landAt(x, z);
        return land == null ? Optional.empty() : requireNonNull(KINDS.get(land.kind(x, z)));
    }

    @Override
    public List<Region> regions() {
        Land land = contents.get(Land.class);
        return land == null ? List.of() : land.regions();
    }

    @Override
    public List<Biome> customBiomes() {
        Land land = contents.get(Land.class);
        return land == null ? List.of() : land.config().customBiomes();
    }

    @Override
    public Biome biomeNamed(String id) {
        return Stream.concat(customBiomes().stream(), Biome.BUILT_IN.stream())
                .filter(biome -> biome.id().equals(id))
                .findFirst()
                .orElseGet(() -> biomeNamed(Biome.GRASSLAND.id()));
    }

    @Override
    public Optional<Plot.Rectangle> bounds() {
        return Optional.ofNullable(contents.get(Land.class)).map(Land::bounds);
    }

    @Override
    public Optional<Plot.Rectangle> boundary() {
        Land land = contents.get(Land.class);
        return land == null ? Optional.empty() : land.boundary();
    }

    @Override
    public Vector3d clamp(Vector3d place, float clearance) {
        Plot.Rectangle walls = boundary().orElse(null);
        if (walls != null) {
            place.x = between(place.x, walls.minX(), walls.maxX(), clearance);
            place.z = between(place.z, walls.minZ(), walls.maxZ(), clearance);
        }
        return place;
    }

    private static double between(double value, double min, double max, double clearance) {
        return 2 * clearance < max - min ? Math.clamp(value, min + clearance, max - clearance) : (min + max) / 2;
    }

    private @Nullable Land landAt(double x, double z) {
        Land land = contents.get(Land.class);
        return land != null && land.bounds().contains(x, z) ? land : null;
    }
}
