package dev.colonnade.world.internal.foliage.scatter;

import static java.util.Objects.requireNonNull;

import dev.colonnade.asset.AssetException;
import dev.colonnade.asset.cache.AssetScope;
import dev.colonnade.level.config.Located;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.world.foliage.Foliage;
import dev.colonnade.world.internal.Noise;
import dev.colonnade.world.internal.foliage.shape.BuiltIn;
import dev.colonnade.world.internal.foliage.shape.Habit;
import dev.colonnade.world.internal.terrain.Horizon;
import dev.colonnade.world.internal.terrain.Land;
import dev.colonnade.world.terrain.BiomeProp;
import dev.colonnade.world.terrain.Region;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Lists what is to be scattered over a land. */
public final class Beds {
    private Beds() {}

    /**
     * One for each prop of each region.
     *
     * @throws AssetException if a model cannot be used, or there would be too many plants
     */
    public static List<Bed> of(Land land, AssetScope assets) {
        checkCount(land);
        List<Bed> beds = new ArrayList<>();
        for (int index = 0; index < land.regions().size(); index++) {
            Region region = land.regions().get(index);
            Soil soil = new RegionSoil(land, index);
            Map<String, Integer> earlier = new HashMap<>();
            for (BiomeProp prop : propsOf(region)) {
                // By names, so that adding a prop or a region leaves the others where they were.
                String type = prop.type().value();
                long seed = Noise.mix(Noise.mix(land.seed(), region.id().hashCode()), type.hashCode());
                beds.add(new Bed(
                        index,
                        soil,
                        prop,
                        speciesOf(prop, assets),
                        Noise.mix(seed, earlier.merge(type, 1, Integer::sum))));
            }
        }
        return beds;
    }

    /** The trees of these beds, carried on over the first ring of the horizon. */
    public static List<Bed> onHorizon(Land land, List<Bed> inland) {
        return Horizon.of(land).stream()
                .flatMap(horizon -> inland.stream()
                        .filter(bed ->
                                bed.species().habit().isTree() && !bed.species().farmable())
                        .flatMap(bed -> Stream.of(Horizon.Side.values())
                                .flatMap(side -> HorizonSoil.of(land, horizon, bed.region(), side).stream())
                                .map(soil -> new Bed(
                                        bed.region(),
                                        soil,
                                        bed.prop(),
                                        bed.species(),
                                        Noise.mix(bed.seed(), soil.side().name().hashCode())))))
                .toList();
    }

    /** Farmables come first, so that they have the first pick of the ground. */
    private static List<BiomeProp> propsOf(Region region) {
        Stream<BiomeProp> farmables = region.farmableProps().stream()
                .map(prop -> prop.withHarvest(prop.harvest().orElse(BiomeProp.Harvest.DEFAULTS)));
        return Stream.concat(farmables, region.biome().props().stream()).toList();
    }

    private static void checkCount(Land land) {
        record Ask(Region region, BiomeProp prop, double plants) {}
        List<Ask> asks = new ArrayList<>();
        for (int index = 0; index < land.regions().size(); index++) {
            Region region = land.regions().get(index);
            double area = new RegionSoil(land, index).extent().area();
            propsOf(region).forEach(prop -> asks.add(new Ask(region, prop, prop.density() * area)));
        }
        double total = asks.stream().mapToDouble(Ask::plants).sum();
        if (total > Foliage.MAX_PLANTS) {
            Ask most = Collections.max(asks, Comparator.comparingDouble(Ask::plants));
            throw new AssetException(
                    most.prop.type().source(),
                    String.format(
                            Locale.ROOT,
                            "the props come to %,.0f plants, and the limit is %,d. Of those, %,.0f are '%s' in the region '%s':"
                                    + " give it 'props' with a lower density.",
                            total,
                            Foliage.MAX_PLANTS,
                            most.plants,
                            most.prop.type().value(),
                            most.region.id()));
        }
    }

    private static Species speciesOf(BiomeProp prop, AssetScope assets) {
        String type = prop.type().value();
        BuiltIn builtIn = BuiltIn.named(type).orElse(null);
        Mesh model = builtIn == null ? load(prop.type(), assets) : null;
        Habit habit = builtIn == null
                ? Habit.of(requireNonNull(model), (prop.minScale() + prop.maxScale()) / 2)
                : builtIn.habit();
        BiomeProp.Seasons seasons = prop.seasons().orElse(builtIn == null ? seasonsByName(type) : builtIn.seasons());
        return new Species(
                type,
                builtIn,
                model,
                habit,
                prop.color().orElse(null),
                seasons,
                prop.harvest().isPresent());
    }

    private static Mesh load(Located path, AssetScope assets) {
        Mesh model;
        try {
            model = assets.mesh(path.value());
        } catch (AssetException e) {
            throw new AssetException(path.source() + ": the prop cannot be loaded: " + e.getMessage(), e);
        }
        if (model.solidBounds().isEmpty()) {
            throw new AssetException(path.source(), "the prop '" + path.value() + "' has no triangles");
        }
        return model;
    }

    private static BiomeProp.Seasons seasonsByName(String path) {
        String name = path.substring(path.lastIndexOf('/') + 1).toLowerCase(Locale.ROOT);
        if (Stream.of("maple", "dead", "rock", "stone", "cactus").anyMatch(name::contains)) {
            return BiomeProp.Seasons.FIXED;
        }
        return Stream.of("pine", "spruce", "palm").anyMatch(name::contains)
                ? BiomeProp.Seasons.EVERGREEN
                : BiomeProp.Seasons.CHANGE;
    }
}
