package dev.colonnade.vulkan.internal.scene;

import dev.colonnade.mesh.Mesh;
import dev.colonnade.vulkan.internal.asset.Forms;
import dev.colonnade.vulkan.internal.asset.GpuPart;
import dev.colonnade.vulkan.internal.asset.MeshUploads;
import dev.colonnade.vulkan.internal.crowd.Reach;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lays out the levels of a frame's meshes: the nearest of each at that mesh's index, then all details, then all variants. */
final class LevelList {
    private record Own(
            Mesh mesh,
            Forms forms,
            float limit,
            int firstDetail,
            @Nullable Reach reach) {}

    private final List<DetailLevel> levels = new ArrayList<>();
    private int partCount;

    private LevelList() {}

    /** Generated steps are left out if there would be more than {@code most} levels with them. */
    static List<DetailLevel> of(List<Mesh> meshes, List<MeshUploads.Uploaded> uploaded, long most) {
        long wanted = uploaded.stream()
                .flatMap(mesh -> mesh.levels().stream())
                .mapToLong(forms -> 1 + forms.variants())
                .sum();
        List<Own> nearest = new ArrayList<>();
        List<Own> details = new ArrayList<>();
        for (int i = 0; i < meshes.size(); i++) {
            Mesh mesh = meshes.get(i);
            List<Forms> forms = uploaded.get(i).levels();
            Reach reach = uploaded.get(i).reach();
            Forms first = wanted > most ? forms.getFirst().withoutSteps() : forms.getFirst();
            nearest.add(new Own(mesh, first, 0, meshes.size() + details.size(), reach));
            for (int detail = 0; detail < mesh.details().size(); detail++) {
                details.add(new Own(
                        mesh, forms.get(1 + detail), mesh.details().get(detail).limit(), 0, reach));
            }
        }
        nearest.addAll(details);
        return new LevelList().layOut(nearest);
    }

    private List<DetailLevel> layOut(List<Own> all) {
        int firstVariant = all.size();
        for (Own own : all) {
            add(own, own.forms.whole(), own.limit, firstVariant, own.forms.variants());
            firstVariant += own.forms.variants();
        }
        for (Own own : all) {
            if (!own.forms.skinned().isEmpty()) {
                add(own, own.forms.skinned(), 0, 0, 0);
            }
            own.forms.steps().forEach(step -> add(own, step.parts(), step.pixelSize(), 0, 0));
        }
        return levels;
    }

    private void add(Own own, List<GpuPart> parts, float limit, int firstVariant, int variants) {
        levels.add(
                new DetailLevel(own.mesh, parts, partCount, limit, own.firstDetail, firstVariant, variants, own.reach));
        partCount += parts.size();
    }
}
