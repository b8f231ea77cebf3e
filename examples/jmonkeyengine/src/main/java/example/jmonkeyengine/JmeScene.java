package example.jmonkeyengine;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Quaternion;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import com.jme3.util.BufferUtils;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.scene.host.HostScene;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Colonnade's meshes as jMonkeyEngine's spatials, in their base colours. */
final class JmeScene implements HostScene<Node, Spatial> {
    private final AssetManager assets;
    private final Node root;
    private final Vector3f scale = new Vector3f();
    private final Matrix4f unscaled = new Matrix4f();
    private final Quaternionf turn = new Quaternionf();
    private final Quaternion rotation = new Quaternion();

    JmeScene(AssetManager assets, Node root) {
        this.assets = assets;
        this.root = root;
    }

    @Override
    public Node load(Mesh mesh) {
        Node model = new Node();
        for (Mesh.Part part : mesh.parts()) {
            if (part.geometry().triangleCount() > 0) {
                var triangles = new com.jme3.scene.Mesh();
                triangles.setBuffer(
                        VertexBuffer.Type.Position, 3, direct(part.geometry().positions()));
                triangles.setBuffer(
                        VertexBuffer.Type.Normal, 3, direct(part.geometry().normals()));
                IntBuffer indices = part.geometry().indices();
                triangles.setBuffer(
                        VertexBuffer.Type.Index,
                        3,
                        BufferUtils.createIntBuffer(indices.remaining())
                                .put(indices)
                                .flip());
                triangles.updateBound();
                model.attachChild(
                        new Geometry("part", triangles, lit(part.material().baseColor())));
            }
        }
        return model;
    }

    @Override
    public Spatial add(Node model, long entity) {
        Spatial spatial = model.clone(false);
        root.attachChild(spatial);
        return spatial;
    }

    /** A spatial has no shear. A mirror becomes a negative scale. */
    @Override
    public void move(Spatial spatial, Matrix4fc world) {
        world.getScale(scale).mul(world.determinant3x3() < 0 ? -1 : 1, 1, 1);
        world.scale(1 / scale.x, 1 / scale.y, 1 / scale.z, unscaled).getNormalizedRotation(turn);
        if (turn.isFinite()) {
            spatial.setLocalRotation(rotation.set(turn.x, turn.y, turn.z, turn.w));
        }
        spatial.setLocalScale(scale.x, scale.y, scale.z);
        spatial.setLocalTranslation(world.m30(), world.m31(), world.m32());
    }

    @Override
    public void remove(Spatial spatial) {
        spatial.removeFromParent();
    }

    private Material lit(Color base) {
        ColorRGBA color = new ColorRGBA(base.r(), base.g(), base.b(), 1);
        Material material = new Material(assets, "Common/MatDefs/Light/Lighting.j3md");
        material.setBoolean("UseMaterialColors", true);
        material.setColor("Diffuse", color);
        material.setColor("Ambient", color);
        return material;
    }

    private static FloatBuffer direct(FloatBuffer values) {
        return BufferUtils.createFloatBuffer(values.remaining()).put(values).flip();
    }
}
