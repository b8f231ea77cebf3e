package dev.colonnade.world.internal.foliage;

import dev.colonnade.asset.AssetException;
import dev.colonnade.asset.cache.AssetScope;
import dev.colonnade.asset.cache.ModelPath;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.world.foliage.Foliage;
import dev.colonnade.world.foliage.FoliageConfig;
import dev.colonnade.world.internal.Contents;
import dev.colonnade.world.internal.foliage.farm.Crops;
import dev.colonnade.world.internal.foliage.farm.FarmSystems;
import dev.colonnade.world.internal.foliage.scatter.Bed;
import dev.colonnade.world.internal.foliage.scatter.Beds;
import dev.colonnade.world.internal.foliage.scatter.Scatter;
import dev.colonnade.world.internal.foliage.scatter.Stand;
import dev.colonnade.world.internal.foliage.view.FoliageView;
import dev.colonnade.world.internal.terrain.Land;
import dev.colonnade.world.internal.view.Layer;
import dev.colonnade.world.internal.view.Picture;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * All that was scattered over a level, as {@link Contents} holds it. Immutable.
 *
 * @param credits the copyright notices of the files of which something was placed, by path
 */
public record Flora(Land land, FoliageConfig config, List<Stand> stands, Crops crops, Map<String, String> credits) {
    public static void addTo(SimulationBuilder builder) {
        FarmSystems.addTo(builder).ownService(Foliage.class, FoliageService::new);
    }

    /**
     * Loads the props' models and scatters them all, on any thread.
     *
     * @throws AssetException if a model cannot be used, or there would be too many plants
     */
    public static Flora grow(Land land, FoliageConfig config, AssetScope assets) {
        List<Stand> stands = Scatter.all(Beds.of(land, assets), config.clearings());
        Map<String, String> credits = new TreeMap<>();
        stands.stream()
                .filter(stand -> stand.size() > 0)
                .flatMap(stand -> ModelPath.parse(stand.species().type()).stream())
                .forEach(path ->
                        assets.model(path.file()).copyright().ifPresent(notice -> credits.put(path.file(), notice)));
        return new Flora(land, config, stands, new Crops(stands), Collections.unmodifiableMap(credits));
    }

    public void install(Contents contents, Picture picture) {
        contents.put(Flora.class, this);
        contents.put(Crops.class, crops);
        picture.add(Layer.FOLIAGE, first -> new FoliageView(first, withHorizon(), crops));
    }

    /** The trees on the horizon are scenery, so only a view scatters them. */
    private List<Stand> withHorizon() {
        List<Bed> beds = Beds.onHorizon(land, stands.stream().map(Stand::bed).toList());
        return Stream.concat(stands.stream(), Scatter.all(beds, config.clearings()).stream())
                .toList();
    }
}
