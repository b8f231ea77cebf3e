package dev.colonnade.scene;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.render.Camera;
import dev.colonnade.render.InstanceBlock;
import dev.colonnade.render.Light;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/**
 * How a simulation looks: the camera, the lights, the mesh of each entity class, and the meshes that stand still. None
 * of it is simulation state, so changing it never changes the game. Use it on the simulation's thread.
 */
public final class Scene {
    private final List<Mesh> meshes = new ArrayList<>();
    private final List<Mesh> meshesView = Collections.unmodifiableList(meshes);
    private final List<Light> lights = new ArrayList<>();
    private final List<Light> lightsView = Collections.unmodifiableList(lights);
    private final ClassMeshes classMeshes = new ClassMeshes(meshes);
    private final IdentityHashMap<Mesh, Integer> placedMeshIndices = new IdentityHashMap<>();
    private final List<PlacedBlock> placed = new ArrayList<>();
    private Camera camera = Camera.lookingAt(new Vector3f(0, 2, 5), new Vector3f());
    private Color background = new Color(0.02f, 0.025f, 0.04f);

    /** Creates a dark, empty scene whose camera looks at the origin from a few metres away. */
    public Scene() {}

    /** Draws the entities of a class with this mesh, and those of its subclasses that have none of their own. */
    public void draw(Class<? extends SceneEntity> entityClass, Mesh mesh) {
        classMeshes.set(entityClass, mesh);
    }

    /** Adds a mesh that stands still and is no entity. The matrix must be affine; it may mirror and shear. */
    public void place(Mesh mesh, Matrix4fc world) {
        if (!world.isFinite() || Math.abs(world.m03()) + Math.abs(world.m13()) + Math.abs(world.m23()) > 1e-4f) {
            throw new IllegalArgumentException("A placed mesh needs a finite matrix with no perspective:\n" + world);
        }
        int meshIndex = placedMeshIndices.computeIfAbsent(mesh, _ -> {
            meshes.add(mesh);
            return meshes.size() - 1;
        });
        if (placed.isEmpty() || placed.getLast().count() == InstanceBlock.ROWS) {
            placed.add(new PlacedBlock());
        }
        placed.getLast().add(meshIndex, world);
    }

    public void addLight(Light light) {
        lights.add(Objects.requireNonNull(light, "light"));
    }

    /** Returns whether the scene had the light. */
    public boolean removeLight(Light light) {
        return lights.remove(light);
    }

    /** A live, read-only view. */
    public List<Light> lights() {
        return lightsView;
    }

    public Camera camera() {
        return camera;
    }

    public void setCamera(Camera camera) {
        this.camera = camera;
    }

    public Color background() {
        return background;
    }

    public void setBackground(Color background) {
        this.background = background;
    }

    List<Mesh> meshes() {
        return meshesView;
    }

    ClassMeshes classMeshes() {
        return classMeshes;
    }

    List<PlacedBlock> placed() {
        return placed;
    }
}
