package dev.colonnade.gameplay.ground.internal;

import static java.util.Objects.requireNonNull;

import dev.colonnade.ecs.Entities;
import dev.colonnade.gameplay.entity.Grounded;
import dev.colonnade.gameplay.entity.WaterZone;
import dev.colonnade.gameplay.ground.Ground;
import dev.colonnade.gameplay.ground.GroundType;
import dev.colonnade.gameplay.ground.Landscape;
import dev.colonnade.gameplay.ground.internal.entity.GroundContactLookup;
import dev.colonnade.mesh.Bounds;
import dev.colonnade.physics.Physics;
import dev.colonnade.physics.RayProbe;
import dev.colonnade.physics.StaticCollider;
import dev.colonnade.physics.body.OneWayLookup;
import dev.colonnade.physics.shape.HeightField;
import dev.colonnade.scene.AdoptedNodeLookup;
import dev.colonnade.scene.WorldOrigin;
import dev.colonnade.scene.WorldTransforms;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.simulation.SimulationService;
import java.util.HashMap;
import java.util.Map;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/** Finds the ground by casting rays, and by asking the landscape. */
public final class GroundProbe implements Ground, SimulationService {

    /** A ray does not find a surface that it starts on. */
    private static final float HEADROOM = STEP_UP + 0.001f;

    private static final float REACH = 200;
    private static final float SLOPE_SPAN = 0.25f;

    /** What needs the simulation. */
    private record Parts(
            Entities entities,
            WorldTransforms transforms,
            GroundContactLookup footprints,
            AdoptedNodeLookup nodes,
            RayProbe anything,
            RayProbe platforms,
            Waters waters) {}

    private final Map<String, GroundType> declared = new HashMap<>();
    private Landscape landscape = Landscape.NONE;

    @SuppressWarnings("NullAway.Init") // The simulation opens it before anyone can reach it.
    private Parts parts;

    private GroundProbe() {}

    /** A copy of a builder for an engine, whose simulations have this service and the class {@link WaterZone}. */
    public static SimulationBuilder addTo(SimulationBuilder builder) {
        return builder.copy()
                .entityClasses(Grounded.class, WaterZone.class)
                .systems(GroundSystems.class)
                .ownService(Ground.class, GroundProbe::new);
    }

    @Override
    public synchronized float groundUnder(float x, float z, float nearY) {
        float top = topUnder(parts.anything, x, z, nearY);
        float terrain = terrainAt(x, z);
        return isTerrain(terrain, top, nearY) ? terrain : top;
    }

    @Override
    public synchronized float groundUnder(float x, float z, float nearY, Vector3f normal) {
        float top = topUnder(parts.anything, x, z, nearY);
        float terrain = terrainAt(x, z);
        if (isTerrain(terrain, top, nearY)) {
            normal.set(fall(terrain, x + SLOPE_SPAN, z), SLOPE_SPAN, fall(terrain, x, z + SLOPE_SPAN))
                    .normalize();
            return terrain;
        } else if (Float.isNaN(top)) {
            normal.set(0, 1, 0);
        } else {
            normal.set(parts.anything.normal());
        }
        return top;
    }

    @Override
    public synchronized float platformGroundAt(float x, float z, float nearY) {
        return topUnder(parts.platforms, x, z, nearY);
    }

    @Override
    public synchronized GroundType groundTypeAt(float x, float z, float nearY, GroundType otherwise) {
        float top = topUnder(parts.anything, x, z, nearY);
        float terrain = terrainAt(x, z);
        StaticCollider collider = parts.anything.collider();
        boolean isField = collider != null && collider.part().shape() instanceof HeightField;
        if (isTerrain(terrain, top, nearY) || (isField && !Float.isNaN(terrain))) {
            WorldOrigin origin = parts.transforms.origin();
            return GroundType.ofBiome(landscape.biomeAt(origin.x() + x, origin.z() + z));
        } else if (collider != null) {
            String name = collider.part().name();
            return isField ? declared.getOrDefault(name, otherwise) : typeOf(name);
        }
        return Float.isNaN(top) ? otherwise : typeOf(parts.anything.entity());
    }

    @Override
    public float waterSurfaceAt(float x, float z, float y) {
        WorldOrigin origin = parts.transforms.origin();
        double atX = origin.x() + x;
        double atZ = origin.z() + z;
        return (float) (parts.waters.surfaceAt(atX, atZ, origin.y() + y, landscape.waterAt(atX, atZ)) - origin.y());
    }

    @Override
    public void setLandscape(Landscape provided) {
        landscape = requireNonNull(provided, "landscape");
    }

    @Override
    public void declare(String name, GroundType type) {
        declared.put(name, type);
    }

    @Override
    public void addWater(Bounds box, Matrix4fc absolute) {
        parts.waters.add(box, absolute);
    }

    @Override
    public void open(Simulation simulation, boolean usedInSteps) {
        Physics physics = simulation.service(Physics.class);
        OneWayLookup oneWay = simulation.access(OneWayLookup.class);
        parts = new Parts(
                simulation,
                simulation.service(WorldTransforms.class),
                simulation.access(GroundContactLookup.class),
                simulation.access(AdoptedNodeLookup.class),
                physics.newProbe().ignoringCharacters(),
                physics.newProbe().finding(oneWay::has),
                new Waters(simulation));
    }

    @Override
    public void beforeStep() {
        settle();
    }

    @Override
    public void settle() {
        parts.waters.follow(parts.transforms.origin());
    }

    @Override
    public synchronized float floorFor(long entity, float x, float z, float y) {
        parts.anything.ignoring(entity);
        try {
            float under = groundUnder(x, z, y);
            return Float.isNaN(under) ? groundUnder(x, z, y + REACH) : under;
        } finally {
            parts.anything.ignoring(Entities.NONE);
        }
    }

    private static float topUnder(RayProbe probe, float x, float z, float nearY) {
        float from = nearY + HEADROOM;
        return probe.from(x, from, z).cast(0, -1, 0, REACH) ? from - probe.distance() : Float.NaN;
    }

    private static boolean isTerrain(float terrain, float top, float nearY) {
        return Float.isNaN(top) ? !Float.isNaN(terrain) : terrain >= top && terrain <= nearY + HEADROOM;
    }

    private float terrainAt(float x, float z) {
        WorldOrigin origin = parts.transforms.origin();
        return (float) (landscape.heightAt(origin.x() + x, origin.z() + z) - origin.y());
    }

    private float fall(float from, float x, float z) {
        float fall = from - terrainAt(x, z);
        return Float.isNaN(fall) ? 0 : fall;
    }

    private GroundType typeOf(String name) {
        GroundType type = declared.get(name);
        return type == null ? GroundType.ofModel(name) : type;
    }

    private GroundType typeOf(long entity) {
        GroundType own = parts.footprints.has(entity) ? parts.footprints.ground(entity) : null;
        if (own != null) {
            return own;
        }
        String node = parts.nodes.has(entity) ? parts.nodes.nodeName(entity) : "";
        return typeOf(node.isEmpty() ? nameOf(entity) : node);
    }

    /** A minted ID starts with the level's name, which says nothing of the entity. */
    private String nameOf(long entity) {
        String id = parts.entities.id(entity);
        return id.endsWith("-" + parts.entities.serial(entity))
                ? parts.entities.classOf(entity).getSimpleName()
                : id;
    }
}
