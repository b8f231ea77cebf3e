package dev.colonnade.spatial;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.asset.cache.AssetManager;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Shapes;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.scene.internal.SceneSetup;
import dev.colonnade.scene.internal.content.SceneContents;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.spatial.internal.ray.MeshPicker;
import dev.colonnade.spatial.internal.search.GridIndex;
import java.nio.file.Path;
import org.joml.Vector3f;

/** Simulations with both services, and the entity classes that the tests fill them with. */
final class Worlds {
    static final float FAR = Float.POSITIVE_INFINITY;
    static final Material PLAIN = Material.of(Color.WHITE);
    static final Material TWO_SIDED = Material.of(Color.WHITE).withRoughness(1).withDoubleSided(true);
    static final Mesh CUBE = Mesh.of(Shapes.box(1, 1, 1), PLAIN);

    @EntityClass
    interface Thing extends SceneEntity {}

    @EntityClass
    interface Rock extends Thing {}

    @EntityClass(tags = "alive")
    interface Tree extends Thing {}

    /** It has no mesh. */
    @EntityClass
    interface Marker extends SceneEntity {}

    private Worlds() {}

    /** Every {@link Thing} is a cube until the scene is told otherwise. */
    static SimulationBuilder builder(Class<?>... systems) {
        SceneContents scene = new SceneContents(new AssetManager(AssetRoots.folder(Path.of("."))));
        scene.draw(Thing.class, CUBE);
        return SceneSetup.addTo(Simulation.builder("space"), scene)
                .entityClasses(Thing.class, Rock.class, Tree.class, Marker.class)
                .systems(systems)
                .ownService(SpatialIndex.class, GridIndex::new)
                .ownService(Picker.class, MeshPicker::new);
    }

    static Position at(float x, float y, float z) {
        return new Position(x, y, z);
    }

    static Ray ray(float x, float y, float z, float dx, float dy, float dz) {
        return new Ray(new Vector3f(x, y, z), new Vector3f(dx, dy, dz));
    }
}
