package dev.colonnade.vulkan.internal.cull;

import dev.colonnade.vulkan.internal.asset.GpuPart;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Barriers;
import dev.colonnade.vulkan.internal.memory.GpuBuffer;
import dev.colonnade.vulkan.internal.memory.Readback;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;
import dev.colonnade.vulkan.internal.scene.GpuScene;
import dev.colonnade.vulkan.internal.view.ViewUniform;
import java.util.List;
import java.util.stream.IntStream;

/** A {@link DrawList} and the passes that fill it. It can be filled again in one frame, once it has been drawn. */
public final class Culling {
    /** What an instance must pass, besides being in the frustum and on one of the view's layers. */
    public enum Test {
        FRUSTUM(0),
        /** It has an outline. */
        OUTLINED(1),
        /** Its mesh has no occlusion, or the last frame's depth does not hide it. Optimistic ones that it hides are deferred. */
        UNOCCLUDED(2),
        /** It was deferred, and this frame's depth does not hide it. */
        DEFERRED(3);

        final int number;

        Test(int number) {
            this.number = number;
        }
    }

    private final RenderContext context;
    private final GpuScene scene;
    private final DrawList list;
    private final ResetPass reset;
    private final CullPass cull;
    private final CommandPass commands;
    private final SortPass sort;

    /** One that does not test for occlusion. */
    public Culling(Scope scope, RenderContext context, GpuScene scene, ViewUniform view) {
        this(
                scope,
                context,
                scene,
                view,
                scene.meshes().buffer(),
                scene.meshes().buffer());
    }

    /** A buffer that none of its tests reads may be any other. */
    Culling(
            Scope scope,
            RenderContext context,
            GpuScene scene,
            ViewUniform view,
            GpuBuffer pyramid,
            GpuBuffer earlierBuckets) {
        this.context = context;
        this.scene = scene;
        list = new DrawList(scope, context.gpu());
        reset = new ResetPass(list);
        cull = new CullPass(scope, context, scene, view, list, pyramid, earlierBuckets);
        commands = new CommandPass(scope, context, scene.meshes(), list);
        sort = new SortPass(scope, context, list);
    }

    public DrawList list() {
        return list;
    }

    /** Makes room for the scene, before the frame's first pass. */
    public void prepare() {
        list.fit(scene);
    }

    /** Fills the list with what one of the view's frusta sees. */
    public void run(int frustum, Test test) {
        Barriers barriers = context.barriers();
        barriers.run(reset);
        barriers.run(cull.with(frustum, test));
        barriers.run(commands);
        barriers.run(sort);
    }

    /** Waits for the last frame and returns the number of triangles that the list's commands draw. */
    long triangles() {
        List<GpuPart> parts = scene.meshes().parts();
        int commandInts = DrawList.COMMAND_BYTES / Integer.BYTES;
        int[] words = new Readback(context.gpu(), context.barriers())
                .ints(list.commands, parts.size() * DrawList.BUCKETS_PER_MESH * commandInts);
        return IntStream.range(0, parts.size() * DrawList.BUCKETS_PER_MESH)
                .filter(command ->
                        parts.get(command / DrawList.BUCKETS_PER_MESH).isTriangles())
                .mapToLong(command -> words[command * commandInts] / 3L * words[command * commandInts + 1])
                .sum();
    }

    /** Waits for the last frame and returns the number of instances in the list. */
    public int count() {
        return new Readback(context.gpu(), context.barriers()).ints(list.cells, 1)[0];
    }
}
