package dev.colonnade.world.internal.foliage.view;

import static java.util.Objects.requireNonNull;

import dev.colonnade.mesh.Mesh;
import dev.colonnade.world.foliage.Foliage;
import dev.colonnade.world.foliage.FoliageDetail;
import dev.colonnade.world.internal.foliage.farm.Crops;
import dev.colonnade.world.internal.foliage.farm.Wear;
import dev.colonnade.world.internal.foliage.scatter.Species;
import dev.colonnade.world.internal.foliage.scatter.Stand;
import dev.colonnade.world.internal.view.Air;
import dev.colonnade.world.internal.view.Picture;
import dev.colonnade.world.internal.view.SubjectView;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** Puts the plants into the scene once. After that a frame only follows the settings, the air and the harvest, when they change. */
public final class FoliageView implements SubjectView {
    /** Changes too small to see, in metres a second and in shares. */
    private static final float WIND_STEP = 0.1f;

    private static final float SHARE_STEP = 0.002f;

    private final Foliage foliage;
    private final Crops crops;
    private final Wear wear;
    private final Map<Species, SpeciesView> species = new LinkedHashMap<>();
    private final Map<Stand, StandView> stands = new LinkedHashMap<>();
    private final Vector2f wind = new Vector2f();
    private @Nullable FoliageDetail detail;
    private float yearProgress;
    private float snow;
    private BitSet hidden = new BitSet();
    private long harvestDigest;

    public FoliageView(Picture picture, List<Stand> all, Crops crops) {
        this.crops = crops;
        foliage = picture.simulation().service(Foliage.class);
        wear = new Wear(picture.simulation());
        PlantShaders shaders = new PlantShaders();
        Map<Species, Float> largest = new LinkedHashMap<>();
        for (Stand stand : all) {
            if (stand.size() > 0) {
                stands.put(stand, new StandView(stand, picture.scene()));
                largest.merge(stand.species(), stand.bed().prop().maxScale(), Math::max);
            }
        }
        largest.forEach((each, scale) -> species.put(each, new SpeciesView(each, scale, shaders)));
    }

    @Override
    public void draw(Picture picture) {
        Air air = picture.air();
        FoliageDetail wanted = foliage.detail();
        boolean changed = !wanted.equals(detail);
        if (changed) {
            detail = wanted;
            Map<Species, List<Mesh>> meshes = new HashMap<>();
            species.forEach((each, view) -> meshes.put(each, view.meshes(wanted)));
            stands.forEach((stand, view) -> view.setMeshes(requireNonNull(meshes.get(stand.species()))));
        }
        if (changed
                || wind.distance(air.wind) > WIND_STEP
                || Math.abs(snow - air.snowCover) > SHARE_STEP
                || Math.abs(yearProgress - air.yearProgress) > SHARE_STEP) {
            wind.set(air.wind);
            snow = air.snowCover;
            yearProgress = air.yearProgress;
            PlantLook.Wind blowing = new PlantLook.Wind(wind.x, wind.y);
            species.values().forEach(view -> view.show(blowing, yearProgress, snow));
        }
        if (harvestDigest != wear.digest()) {
            harvestDigest = wear.digest();
            followHarvest();
        }
    }

    private void followHarvest() {
        BitSet harvested = new BitSet();
        for (int row = 0; row < wear.count(); row++) {
            int crop = wear.health(row) == 0 ? crops.find(wear.plant(row)) : Crops.ABSENT;
            if (crop != Crops.ABSENT) {
                harvested.set(crop);
            }
        }
        hidden.xor(harvested);
        hidden.stream()
                .forEach(crop -> requireNonNull(stands.get(crops.stand(crop)))
                        .setVisible(crops.plant(crop), !harvested.get(crop)));
        hidden = harvested;
    }
}
