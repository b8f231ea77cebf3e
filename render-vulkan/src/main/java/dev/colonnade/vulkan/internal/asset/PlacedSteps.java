package dev.colonnade.vulkan.internal.asset;

import dev.colonnade.mesh.Geometry;
import dev.colonnade.vulkan.internal.detail.Simplified;
import dev.colonnade.vulkan.internal.detail.Simplifier;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * The generated detail of geometries that no rig moves. A little is made at once. More is made on other threads and taken up in
 * a later frame, which follows from the number of triangles and not from the clock, so that pictures repeat from run to run.
 */
final class PlacedSteps {
    /** The other threads are expected to get through this many for each frame. A frame waits for them if they have not. */
    private static final int TRIANGLES_A_FRAME = 4096;

    /** Late ones are taken up together, because each time the frame's table of meshes is built again. */
    private static final int FRAMES_A_BATCH = 32;

    private final RenderContext context;
    private final Residents<Geometry, Job> jobs = new Residents<>(Job::new);
    private long frame;
    private long backlog;

    PlacedSteps(RenderContext context) {
        this.context = context;
    }

    /** None until they are due. */
    List<GpuStep> of(Scope holder, Geometry geometry) {
        return jobs.get(holder, geometry).steps;
    }

    /** Starts a frame, and returns whether any geometry has got its steps. */
    boolean advance() {
        frame++;
        backlog = Math.max(0, backlog - TRIANGLES_A_FRAME);
        return jobs.refresh();
    }

    private final class Job implements Residents.Copy {
        private final Scope held = new Scope();
        private final long due;
        private @Nullable CompletableFuture<List<Simplified>> pending;
        private List<GpuStep> steps = List.of();

        Job(Geometry geometry) {
            backlog += geometry.triangleCount();
            if (backlog <= 2 * TRIANGLES_A_FRAME) {
                due = frame;
                upload(Simplifier.ofPlaced(geometry));
            } else {
                due = Math.ceilDiv(frame + backlog / TRIANGLES_A_FRAME, FRAMES_A_BATCH) * FRAMES_A_BATCH;
                pending = CompletableFuture.supplyAsync(() -> Simplifier.ofPlaced(geometry));
            }
        }

        @Override
        public boolean refresh() {
            CompletableFuture<List<Simplified>> made = pending;
            if (made == null || frame < due) {
                return false;
            }
            pending = null;
            upload(made.join());
            return !steps.isEmpty();
        }

        @Override
        public void free() {
            if (pending != null) {
                pending.cancel(false);
            }
            held.close();
        }

        private void upload(List<Simplified> made) {
            try {
                steps = made.stream()
                        .map(step -> GpuStep.upload(held, context, step))
                        .toList();
            } catch (RuntimeException e) {
                held.close();
                throw e;
            }
        }
    }
}
