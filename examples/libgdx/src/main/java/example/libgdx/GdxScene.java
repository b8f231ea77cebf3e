package example.libgdx;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.utils.ModelBuilder;
import com.badlogic.gdx.utils.ObjectSet;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.scene.host.HostScene;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.joml.Matrix4fc;

/** Colonnade's meshes as libGDX's models, in their base colours. */
final class GdxScene implements HostScene<Model, ModelInstance> {
    final ObjectSet<ModelInstance> instances = new ObjectSet<>();

    @Override
    public Model load(Mesh mesh) {
        ModelBuilder builder = new ModelBuilder();
        builder.begin();
        for (Mesh.Part part : mesh.parts()) {
            if (part.geometry().triangleCount() > 0) {
                Color color = part.material().baseColor();
                var material = new Material(
                        ColorAttribute.createDiffuse(encode(color.r()), encode(color.g()), encode(color.b()), 1));
                var triangles = triangles(part.geometry());
                builder.part("", triangles, GL20.GL_TRIANGLES, 0, triangles.getNumVertices(), material);
            }
        }
        return builder.end();
    }

    @Override
    public void unload(Model model) {
        model.dispose();
    }

    @Override
    public ModelInstance add(Model model, long entity) {
        ModelInstance instance = new ModelInstance(model);
        instances.add(instance);
        return instance;
    }

    @Override
    public void move(ModelInstance instance, Matrix4fc world) {
        world.get(instance.transform.val);
    }

    @Override
    public void remove(ModelInstance instance) {
        instances.remove(instance);
    }

    /** Each corner gets a vertex of its own, because libGDX's indices have only 16 bits. */
    private static com.badlogic.gdx.graphics.Mesh triangles(Geometry geometry) {
        IntBuffer indices = geometry.indices();
        FloatBuffer positions = geometry.positions();
        FloatBuffer normals = geometry.normals();
        int corners = indices.remaining();
        float[] vertices = new float[6 * corners];
        for (int corner = 0; corner < corners; corner++) {
            positions.get(3 * indices.get(corner), vertices, 6 * corner, 3);
            normals.get(3 * indices.get(corner), vertices, 6 * corner + 3, 3);
        }
        return new com.badlogic.gdx.graphics.Mesh(
                        true, corners, 0, VertexAttribute.Position(), VertexAttribute.Normal())
                .setVertices(vertices);
    }

    /** Colonnade's colours are linear, and libGDX's are as the screen shows them. */
    private static float encode(float linear) {
        return (float) Math.pow(linear, 1 / 2.2);
    }
}
