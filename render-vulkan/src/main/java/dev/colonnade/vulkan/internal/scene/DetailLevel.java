package dev.colonnade.vulkan.internal.scene;

import dev.colonnade.mesh.Mesh;
import dev.colonnade.vulkan.internal.asset.GpuPart;
import dev.colonnade.vulkan.internal.asset.Sphere;
import dev.colonnade.vulkan.internal.crowd.Reach;
import dev.colonnade.vulkan.internal.memory.StructWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Parts that are drawn together. A mesh has one level for its own parts and one for each of its details. Each of those may have
 * <em>variants</em>, which are levels too: first the skinned one, if a rig moves it, and then the simplified ones.
 *
 * @param limit where a detail takes over, or the size of a pixel at which a simplified variant does
 * @param firstDetail the index of its mesh's first coarser level
 * @param reach that of its mesh, if a rig moves any of that
 */
public record DetailLevel(
        Mesh mesh,
        List<GpuPart> parts,
        int firstPart,
        float limit,
        int firstDetail,
        int firstVariant,
        int variantCount,
        @Nullable Reach reach) {
    static final int BYTES = 64;

    /** As {@code meshes.glsl} declares it. */
    void write(StructWriter writer) {
        Sphere bounds = Sphere.around(parts.stream().map(GpuPart::bounds).toList());
        if (reach != null) {
            bounds = new Sphere(reach.center(), reach.center().distance(bounds.center()) + bounds.radius());
        }
        List<Mesh.Detail> details = mesh.details();
        writer.putVec3(bounds.center()).putFloat(bounds.radius());
        writer.putInt(firstPart).putInt(parts.size()).putInt(firstDetail).putInt(details.size());
        writer.putFloat(limit)
                .putInt(!details.isEmpty() && details.getFirst().measure() == Mesh.Measure.SCREEN_SIZE ? 1 : 0)
                .putInt(
                        switch (mesh.occlusion()) {
                            case NONE -> 0;
                            case OPTIMISTIC -> 1;
                            case STRICT -> 2;
                        })
                .putFloat((float)
                        parts.stream().mapToDouble(GpuPart::margin).max().orElse(0));
        boolean rigged = reach != null && variantCount > 0;
        // What was simplified for one shape may not suit the next.
        boolean reshaped =
                parts.stream().anyMatch(part -> part.geometry().source().revision() > 0);
        writer.putInt(firstVariant)
                .putInt(reshaped && !rigged ? 0 : variantCount)
                .putInt(rigged ? 1 : 0)
                .align();
    }
}
