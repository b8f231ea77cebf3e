package dev.colonnade.world.internal.terrain.draw;

import dev.colonnade.asset.AssetException;
import dev.colonnade.asset.cache.AssetScope;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.MaterialShader;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Texture;
import dev.colonnade.mesh.Uniforms;
import dev.colonnade.render.Camera;
import dev.colonnade.render.Fog;
import dev.colonnade.scene.Scene;
import dev.colonnade.scene.WorldOrigin;
import dev.colonnade.world.internal.limit.TerrainLimits;
import dev.colonnade.world.internal.terrain.Covering;
import dev.colonnade.world.internal.terrain.Grid;
import dev.colonnade.world.internal.terrain.Horizon;
import dev.colonnade.world.internal.terrain.Land;
import dev.colonnade.world.internal.terrain.RegionPaints;
import dev.colonnade.world.internal.terrain.RegionPaintsView;
import dev.colonnade.world.internal.view.Air;
import dev.colonnade.world.internal.view.Float3;
import dev.colonnade.world.internal.view.Glsl;
import dev.colonnade.world.internal.view.Picture;
import dev.colonnade.world.internal.view.SubjectView;
import dev.colonnade.world.terrain.Boundary;
import dev.colonnade.world.terrain.GroundCover;
import dev.colonnade.world.terrain.GroundTexture;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Shows the terrain and the land to the horizon, with the game's paint and the weather's wetness and snow. */
public final class GroundView implements SubjectView {
    private static final System.Logger LOG = System.getLogger(GroundView.class.getName());

    /** How far the land goes where nothing limits the view. */
    private static final float FARTHEST = 2000;

    record Four(float x, float y, float z, float w) {}

    /**
     * @param corner where the first sample would be at height 0, from the origin
     * @param seaLevel far below everything if there is no sea
     * @param haze the colour that the land fades to, as it nears the {@code horizon}
     * @param repeats of each image, in a metre
     */
    record Parameters(
            Float3 corner,
            float cellSize,
            float mapWidth,
            float seaLevel,
            Color haze,
            float horizon,
            Four repeats,
            float wetness,
            float snowCover) {}

    private final Land land;
    private final AssetScope assets;
    private final Chunks chunks;
    private final GroundMaps maps;
    private final Texture heights;
    private final Texture grain = Grain.bake();
    private final RegionPaintsView paints;
    private final float horizonDistance;
    private final @Nullable Geometry horizon;
    private final List<Runnable> removals = new ArrayList<>();
    private final Vector3f haze = new Vector3f();
    private Four repeats = new Four(0, 0, 0, 0);
    private Uniforms uniforms = Uniforms.NONE;
    private Parameters shown;
    private long paintDigest;

    /** @param fog the level's own, before any weather changes it */
    public GroundView(Land land, AssetScope assets, @Nullable Fog fog, Picture picture) {
        this.land = land;
        this.assets = assets;
        chunks = new Chunks(land);
        maps = new GroundMaps(land);
        heights = maps.heights();
        paints = picture.simulation().resourceView(RegionPaintsView.class);
        horizonDistance =
                horizonDistance(land.config().boundary(), fog, picture.scene().camera());
        horizon = Horizon.of(land)
                .map(scenery -> HorizonMesh.build(land, scenery, horizonDistance))
                .orElse(null);
        shown = parameters(picture);
        place(picture);
    }

    @Override
    public void draw(Picture picture) {
        if (paints.digest() != paintDigest) {
            place(picture);
        }
        Air air = picture.air();
        Scene scene = picture.scene();
        Fog fog = scene.graphics().fog().orElse(null);
        Color behind = fog == null ? scene.background() : fog.color();
        haze.set(behind.r(), behind.g(), behind.b());
        WorldOrigin origin = picture.origin();
        if (air.wetness != shown.wetness
                || air.snowCover != shown.snowCover
                || !haze.equals(shown.haze.r(), shown.haze.g(), shown.haze.b())
                || shown.corner.x() != (float) (land.grid().minX() - origin.x())
                || shown.corner.y() != (float) -origin.y()
                || shown.corner.z() != (float) (land.grid().minZ() - origin.z())) {
            shown = parameters(picture);
            uniforms.set(shown);
        }
    }

    private static float horizonDistance(Boundary boundary, @Nullable Fog fog, Camera camera) {
        float seen = switch (fog) {
            case Fog.Linear linear -> linear.end();
            case Fog.Exponential exponential -> 4 / exponential.density();
            case null -> FARTHEST;
        };
        float asked = boundary.horizonDistance() > 0
                ? boundary.horizonDistance()
                : Math.clamp(seen, Horizon.FIRST_RING, FARTHEST);
        return Math.min(asked, 0.9f * camera.far());
    }

    private Parameters parameters(Picture picture) {
        Grid grid = land.grid();
        WorldOrigin origin = picture.origin();
        float sea = land.waters().seaLevel();
        return new Parameters(
                new Float3((float) (grid.minX() - origin.x()), (float) -origin.y(), (float) (grid.minZ() - origin.z())),
                grid.cellSize(),
                maps.width(),
                Float.isNaN(sea) ? -1e9f : sea,
                new Color(haze.x, haze.y, haze.z),
                horizonDistance,
                repeats,
                picture.air().wetness,
                picture.air().snowCover);
    }

    /** Paints the maps as the state says, and puts the meshes into the scene in place of any earlier ones. */
    private void place(Picture picture) {
        RegionPaints state = paints.get();
        paintDigest = state.digest();
        List<GroundCover> covers = land.regions().stream().map(state::coverOf).toList();
        Map<GroundTexture, Texture> images = load(covers);
        float[] perMetre = new float[TerrainLimits.MAX_TEXTURES];
        int slot = 0;
        for (GroundTexture image : images.keySet()) {
            perMetre[slot++] = image.repeat() / 100;
        }
        repeats = new Four(perMetre[0], perMetre[1], perMetre[2], perMetre[3]);
        shown = parameters(picture);
        uniforms = Uniforms.of(shown)
                .withData("heights", heights)
                .withData("maps", maps.paint(covers, List.copyOf(images.keySet())))
                .withData("grain", grain);
        slot = 0;
        for (Texture image : images.values()) {
            uniforms = uniforms.withColors("image" + slot++, image);
        }
        Material material = material(images.size());
        removals.forEach(Runnable::run);
        removals.clear();
        removals.add(chunks.place(picture.scene(), material)::remove);
        if (horizon != null) {
            Matrix4f corner = new Matrix4f()
                    .translation(land.grid().minX(), 0, land.grid().minZ());
            removals.add(picture.scene().place(Mesh.of(horizon, material.withCastsShadows(false)), corner)::remove);
        }
    }

    private Map<GroundTexture, Texture> load(List<GroundCover> covers) {
        Map<GroundTexture, Texture> images = new LinkedHashMap<>();
        for (GroundTexture image : Covering.textures(covers.stream()).stream()
                .limit(TerrainLimits.MAX_TEXTURES)
                .toList()) {
            try {
                images.put(image, assets.texture(image.path()));
            } catch (AssetException e) {
                LOG.log(System.Logger.Level.WARNING, "The ground is drawn without a texture: " + e.getMessage());
            }
        }
        return images;
    }

    private Material material(int images) {
        String constants = """
                #define IMAGES %s
                const int LEVELS = %s;
                const float FIRST_MERGE = %s, ROCK_FLATNESS = %s, SAND_ROCK_FLATNESS = %s, ALPINE_FLATNESS = %s, SHORE_HEIGHT = %s;
                """.formatted(
                        images,
                        Chunks.LEVELS,
                        Chunks.FIRST_MERGE,
                        Covering.ROCK_FLATNESS,
                        Covering.SAND_ROCK_FLATNESS,
                        Covering.ALPINE_FLATNESS,
                        Covering.SHORE_HEIGHT);
        String shared = constants + Glsl.read(GroundView.class, "maps.glsl");
        return Material.of(Color.WHITE)
                .withMetallic(0)
                .withShader(MaterialShader.named("terrain")
                        .withUniforms(uniforms)
                        .withVertex(shared + Glsl.read(GroundView.class, "lift.glsl"), chunks.relief())
                        .withSurface(shared + Glsl.read(GroundView.class, "ground.glsl")));
    }
}
