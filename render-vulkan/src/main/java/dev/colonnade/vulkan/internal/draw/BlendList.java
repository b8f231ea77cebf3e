package dev.colonnade.vulkan.internal.draw;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.lwjgl.vulkan.VK13.VK_CULL_MODE_NONE;
import static org.lwjgl.vulkan.VK13.VK_FRONT_FACE_COUNTER_CLOCKWISE;
import static org.lwjgl.vulkan.VK13.vkCmdDrawIndexed;
import static org.lwjgl.vulkan.VK13.vkCmdSetCullMode;
import static org.lwjgl.vulkan.VK13.vkCmdSetFrontFace;

import dev.colonnade.mesh.Material;
import dev.colonnade.render.internal.frame.InstanceBlock;
import dev.colonnade.vulkan.internal.asset.Sphere;
import dev.colonnade.vulkan.internal.device.Gpu;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Pass;
import dev.colonnade.vulkan.internal.graph.Uses;
import dev.colonnade.vulkan.internal.memory.GpuBuffer;
import dev.colonnade.vulkan.internal.memory.StreamBuffer;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;
import dev.colonnade.vulkan.internal.scene.BlockSlots;
import dev.colonnade.vulkan.internal.scene.GpuScene;
import dev.colonnade.vulkan.internal.view.ViewUniform;
import java.lang.foreign.MemorySegment;
import org.agrona.collections.IntArrayList;
import org.joml.FrustumIntersection;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.lwjgl.vulkan.VkCommandBuffer;

/**
 * The blended parts of a view's instances, from the farthest to the nearest. Their order runs across meshes and materials,
 * which indirect draws cannot follow, so this is the one thing that the processor does for each instance. It still leaves
 * layers, occlusion and the level of detail to the device: {@code mesh.vert} drops a row that the draw list does not have.
 */
final class BlendList implements Pass {
    /** Past this many draws, the farthest instances are put in order only among those of one part. */
    static final int MAX_RUNS = 1024;

    /** Marks a row whose back faces are drawn. A double-sided part is listed twice, with these first. */
    private static final int BACK_FACES = 1 << 31;

    private final GpuScene scene;
    private final ViewUniform view;
    private final BlendedParts blended;
    private final StreamBuffer stream;
    private final FrustumIntersection frustum = new FrustumIntersection();
    private final Matrix4x3f world = new Matrix4x3f();
    private final float[] elements = new float[InstanceBlock.TRANSFORM_COLUMNS];
    private final Vector3f point = new Vector3f();
    private final Vector3f forward = new Vector3f();
    private final IntArrayList rows = new IntArrayList();
    private final IntArrayList parts = new IntArrayList();
    private final KeySort order = new KeySort();

    /** The part and the number of rows of each draw. */
    private final IntArrayList runs = new IntArrayList();

    BlendList(Scope scope, Gpu gpu, GpuScene scene, ViewUniform view) {
        this.scene = scene;
        this.view = view;
        blended = new BlendedParts(scene);
        stream = new StreamBuffer(scope, gpu, GpuBuffer.Kind.STORAGE);
    }

    GpuBuffer buffer() {
        return stream.buffer();
    }

    boolean isEmpty() {
        return runs.isEmpty();
    }

    void prepare() {
        rows.clear();
        parts.clear();
        order.clear();
        runs.clear();
        if (blended.update()) {
            frustum.set(view.clip());
            view.camera().rotation().transform(forward.set(0, 0, -1));
            BlockSlots slots = scene.instances().slots();
            for (int i = 0; i < slots.size(); i++) {
                if (blended.isIn(i, slots.get(i).block())) {
                    gather(slots.get(i));
                }
            }
            order.sort(order.size());
            boundRuns();
        }
        write();
    }

    void draw(VkCommandBuffer commands, RenderContext context, MeshDrawer drawer, int features) {
        drawer.begin(commands, ViewUniform.CAMERA, features);
        vkCmdSetCullMode(commands, VK_CULL_MODE_NONE);
        vkCmdSetFrontFace(commands, VK_FRONT_FACE_COUNTER_CLOCKWISE);
        int first = 0;
        for (int run = 0; run < runs.size(); run += 2) {
            int part = runs.getInt(run);
            drawer.bind(commands, part, blended.levelOf(part));
            vkCmdDrawIndexed(
                    commands,
                    scene.meshes().parts().get(part).geometry().indexCount(),
                    runs.getInt(run + 1),
                    0,
                    0,
                    first);
            context.countDraw();
            first += runs.getInt(run + 1);
        }
    }

    @Override
    public void declare(Uses uses) {
        stream.declare(uses);
    }

    @Override
    public void record(VkCommandBuffer commands) {
        stream.record(commands);
    }

    private void gather(BlockSlots.Slot slot) {
        InstanceBlock block = slot.block();
        for (int row = 0; row < slot.count(); row++) {
            BlendedParts.Entry[] entries = blended.of(block.meshIndices().getAtIndex(JAVA_INT, row));
            if (entries != null) {
                float drift = place(block, row);
                for (BlendedParts.Entry entry : entries) {
                    add(slot.firstRow() + row, entry, drift);
                }
            }
        }
    }

    /** Sets {@link #world}, from the eye, and returns how much its axes have changed in the step. */
    private float place(InstanceBlock block, int row) {
        float back = 1 - scene.instances().interpolation();
        float drift = 0;
        for (int column = 0; column < elements.length; column++) {
            long at = (long) column * InstanceBlock.COLUMN_STRIDE_BYTES + (long) row * Float.BYTES;
            float now = block.current().get(JAVA_FLOAT, at);
            float change = back > 0 ? block.previous().get(JAVA_FLOAT, at) - now : 0;
            boolean isAxis = column < InstanceBlock.AXIS_COLUMNS;
            drift += isAxis ? Math.abs(change) : 0;
            elements[column] =
                    (float) (now + change * back - (isAxis ? 0 : view.eye().get(column - InstanceBlock.AXIS_COLUMNS)));
        }
        world.set(elements);
        return drift;
    }

    private void add(int row, BlendedParts.Entry entry, float drift) {
        Sphere bounds = entry.drawn().geometry().bounds();
        Material material = entry.drawn().material().values();
        float reach = bounds.radius() + entry.drawn().margin();
        float stretch = world.getScale(point).length();
        world.transformPosition(bounds.center(), point);
        // Only the device knows how far a posed part reaches.
        if (entry.drawn().figure() != null
                || frustum.testSphere(
                        point,
                        reach * stretch + drift * (reach + bounds.center().length()))) {
            // By distance, the order does not change as the camera turns.
            float away = view.camera().isOrthographic() ? Math.max(0, point.dot(forward)) : point.length();
            if (material.isDoubleSided() && entry.drawn().isTriangles()) {
                add(row | BACK_FACES, entry.part(), away);
            }
            add(row, entry.part(), away);
        }
    }

    private void add(int row, int part, float away) {
        order.add(~Float.floatToRawIntBits(away));
        rows.addInt(row);
        parts.addInt(part);
    }

    private void boundRuns() {
        int sorted = order.size();
        for (int changes = 0; sorted > 1 && changes < MAX_RUNS; sorted--) {
            changes += partAt(sorted - 1) == partAt(sorted - 2) ? 0 : 1;
        }
        for (int i = 0; i < sorted; i++) {
            order.setKey(i, partAt(i));
        }
        order.sort(sorted);
    }

    private void write() {
        MemorySegment target = stream.rewrite((long) order.size() * Integer.BYTES);
        for (int i = 0; i < order.size(); i++) {
            target.setAtIndex(JAVA_INT, i, rows.getInt(order.item(i)));
            if (i == 0 || partAt(i) != partAt(i - 1)) {
                runs.addInt(partAt(i));
                runs.addInt(0);
            }
            runs.setInt(runs.size() - 1, runs.getInt(runs.size() - 1) + 1);
        }
    }

    private int partAt(int place) {
        return parts.getInt(order.item(place));
    }
}
