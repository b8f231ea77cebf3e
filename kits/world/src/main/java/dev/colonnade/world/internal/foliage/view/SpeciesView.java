package dev.colonnade.world.internal.foliage.view;

import static java.util.Objects.requireNonNull;

import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Uniforms;
import dev.colonnade.scene.Vector3;
import dev.colonnade.world.foliage.FoliageDetail;
import dev.colonnade.world.internal.foliage.scatter.Species;
import dev.colonnade.world.internal.foliage.shape.BuiltIn;
import dev.colonnade.world.internal.foliage.shape.Habit;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** The meshes of a species' variants for the present settings, and their shaders' parameters. */
final class SpeciesView {
    /** Where grass loses half its blades, as a share of its reach. At twice that it loses half of the rest. */
    private static final float COARSE_FROM = 0.25f;

    /** Distances that the shaders take for never and for at once. */
    private static final float NEVER = 1e9f;

    private static final float AT_ONCE = 1e-6f;

    private final Species species;
    private final @Nullable BuiltIn builtIn;
    private final PlantShaders shaders;
    private final List<Mesh> models;
    private final Vector3 center;
    private final float largestScale;
    private final Uniforms plainUniforms;
    private Uniforms uniforms;
    private boolean baked;
    private @Nullable TreePictures pictures;
    private FoliageDetail detail = FoliageDetail.DEFAULTS;

    SpeciesView(Species species, float largestScale, PlantShaders shaders) {
        this.species = species;
        this.largestScale = largestScale;
        this.shaders = shaders;
        builtIn = species.builtIn();
        models = IntStream.range(0, species.variants())
                .mapToObj(variant -> model(variant, 1))
                .toList();
        Vector3f middle = models.getFirst().bounds().orElseThrow().center();
        center = new Vector3(middle.x, middle.y, middle.z);
        plainUniforms = Uniforms.of(look(new PlantLook.Wind(0, 0), SeasonColor.NONE, 0));
        uniforms = plainUniforms.withData("normals", shaders.noNormals);
    }

    /** One for each variant. Until the next {@link #show} their parameters are out of date. */
    List<Mesh> meshes(FoliageDetail wanted) {
        detail = wanted;
        if (!baked && wantsPictures()) {
            baked = true;
            pictures =
                    TreePictures.bake(species.type(), models, builtIn == null).orElse(null);
            uniforms = pictures == null ? uniforms : plainUniforms.withData("normals", pictures.normals());
        }
        return IntStream.range(0, models.size())
                .mapToObj(this::tiers)
                .map(Tiers::mesh)
                .toList();
    }

    void show(PlantLook.Wind wind, float yearProgress, float snow) {
        uniforms.set(look(
                wind,
                detail.plantSeasons() ? SeasonColor.at(species.seasons(), yearProgress) : SeasonColor.NONE,
                snow));
    }

    private Tiers tiers(int variant) {
        Habit habit = species.habit();
        PlantShaders.Setting setting =
                new PlantShaders.Setting(uniforms, 1.4f * habit.bend() + 2 * flutter(), detail.alphaMode());
        boolean fades = pictureFrom() < NEVER;
        List<Mesh.Part> model = shaded(models.get(variant), fades, setting);
        // The shaders measure from the first variant's middle, and the renderer from each one's own.
        float slack = 0.2f * habit.height() * largestScale;
        float end = reach() == 0 ? 0 : reach() + slack;
        float castsTo = Math.min(detail.shadowDistance(), habit.reach() / 2);
        if (builtIn == BuiltIn.GRASS) {
            float coarse = COARSE_FROM * reach();
            return new Tiers()
                    .draw(0, coarse, 0, model)
                    .draw(coarse, 2 * coarse, 0, shaded(model(variant, 2), false, setting))
                    .draw(2 * coarse, end, 0, shaded(model(variant, 4), false, setting));
        } else if (!fades || pictures == null) {
            return new Tiers().draw(0, end, builtIn == BuiltIn.FLOWER ? 0 : castsTo, model);
        }
        // The quad turns about its middle, so its own bounds hold it.
        Mesh.Part picture = new Mesh.Part(pictures.quads().get(variant), shaders.picture(pictures.colors(), setting));
        float modelEnd = detail.treeTier() == FoliageDetail.TreeTier.PICTURE ? 0 : 1.1f * pictureFrom() + slack;
        return new Tiers()
                .draw(0, Math.min(end, modelEnd), castsTo, model)
                .draw(
                        Math.max(0, 0.9f * pictureFrom() - slack),
                        end,
                        detail.farTreeShadows() ? end : 0,
                        List.of(picture));
    }

    private List<Mesh.Part> shaded(Mesh model, boolean fades, PlantShaders.Setting setting) {
        return model.parts().stream()
                .map(part ->
                        new Mesh.Part(part.geometry(), shaders.model(part.material(), builtIn == null, fades, setting)))
                .toList();
    }

    private Mesh model(int variant, int thinning) {
        return builtIn == null
                ? Mesh.of(requireNonNull(species.model()).parts())
                : Mesh.of(builtIn.shape(variant, species.color(), thinning), shaders.plain(builtIn));
    }

    private PlantLook look(PlantLook.Wind wind, SeasonColor season, float snow) {
        Habit habit = species.habit();
        return new PlantLook(
                wind,
                season.color(),
                season.other(),
                // The ground stays green, and grass must not stand out from it.
                season.share() * (builtIn == BuiltIn.GRASS ? 0.35f : 1),
                snow,
                builtIn == BuiltIn.GRASS || builtIn == BuiltIn.FLOWER ? 0.75f * snow : 0,
                center,
                habit.height(),
                habit.bend(),
                flutter(),
                reach(),
                pictureFrom(),
                detail.leafLight() == FoliageDetail.LeafLight.REALISTIC ? 1 : 0);
    }

    private float flutter() {
        return Math.min(0.3f * species.habit().bend(), 0.03f * species.habit().height());
    }

    private float reach() {
        return Math.min(detail.drawDistance(), species.habit().reach());
    }

    private boolean wantsPictures() {
        return species.habit().isTree() && !species.farmable() && detail.treeDetail() > 0;
    }

    private float pictureFrom() {
        return pictures == null || !wantsPictures()
                ? NEVER
                : switch (detail.treeTier()) {
                    case BY_DISTANCE -> detail.treeDetail();
                    case MODEL -> NEVER;
                    case PICTURE -> AT_ONCE;
                };
    }
}
