package dev.colonnade.world.internal.foliage.view;

import static java.util.Objects.requireNonNull;

import dev.colonnade.mesh.Bounds;
import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Texture;
import java.nio.FloatBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.joml.Vector2f;

/**
 * The distance pictures of one species: a sheet of colours and one of normals, with a row for each variant and a column for each side.
 *
 * @param quads one for each variant, as {@code plant_vertex.glsl} turns it
 */
record TreePictures(Texture colors, Texture normals, List<Geometry> quads) {
    static final int SIDES = 16;

    /** Empty if one of the models' textures cannot be read. */
    static Optional<TreePictures> bake(String name, List<Mesh> variants, boolean imported) {
        Map<Material, Paint> paints = new HashMap<>();
        for (Mesh.Part part :
                variants.stream().flatMap(variant -> variant.parts().stream()).toList()) {
            if (paints.computeIfAbsent(
                            part.material(),
                            own -> Paint.of(own.texture(Material.Slot.BASE_COLOR)
                                            .orElse(null))
                                    .orElse(null))
                    == null) {
                return Optional.empty();
            }
        }
        List<Portrait.Outline> outlines =
                variants.stream().map(TreePictures::outlineOf).toList();
        List<Portrait> portraits = IntStream.range(0, SIDES * variants.size())
                .parallel()
                .mapToObj(cell -> {
                    Portrait portrait = new Portrait(outlines.get(cell / SIDES), 2 * Math.PI * cell / SIDES, imported);
                    variants.get(cell / SIDES)
                            .parts()
                            .forEach(part -> portrait.draw(part, requireNonNull(paints.get(part.material()))));
                    portrait.bleed();
                    return portrait;
                })
                .toList();
        return Optional.of(new TreePictures(
                sheet(name + " colours", portraits, portrait -> portrait.colors),
                sheet(name + " normals", portraits, portrait -> portrait.normals),
                IntStream.range(0, variants.size())
                        .mapToObj(row -> quad(outlines.get(row), row, variants.size()))
                        .toList()));
    }

    /** With a clear border, which keeps a cell from showing in its neighbours. */
    private static Portrait.Outline outlineOf(Mesh model) {
        float radius = 0;
        for (Mesh.Part part : model.parts()) {
            FloatBuffer places = part.geometry().positions();
            for (int at = 0; at < places.limit(); at += 3) {
                radius = Math.max(radius, Vector2f.length(places.get(at), places.get(at + 2)));
            }
        }
        Bounds box = model.bounds().orElseThrow();
        float border = 0.04f * box.size().y;
        return new Portrait.Outline(
                1.03f * radius, box.min().y() - border, box.max().y() + border);
    }

    private static Texture sheet(String name, List<Portrait> portraits, Function<Portrait, int[]> pixels) {
        int size = Portrait.SIZE;
        Texture.Sampling sampling = new Texture.Sampling(Texture.Wrap.CLAMP, Texture.Wrap.CLAMP, true);
        Texture sheet = Texture.ofPixels(name, SIDES * size, portraits.size() / SIDES * size, sampling);
        for (int cell = 0; cell < portraits.size(); cell++) {
            sheet.setPixels(cell % SIDES * size, cell / SIDES * size, size, size, pixels.apply(portraits.get(cell)));
        }
        return sheet;
    }

    private static Geometry quad(Portrait.Outline outline, int row, int rows) {
        FloatBuffer places = FloatBuffer.allocate(12);
        FloatBuffer sizes = FloatBuffer.allocate(12);
        FloatBuffer uvs = FloatBuffer.allocate(8);
        for (int corner = 0; corner < 4; corner++) {
            int across = corner % 2;
            int down = corner / 2;
            places.put((2 * across - 1) * outline.halfWidth())
                    .put(down == 0 ? outline.top() : outline.bottom())
                    .put(0);
            sizes.put((outline.top() + outline.bottom()) / 2)
                    .put(outline.halfWidth())
                    .put((outline.top() - outline.bottom()) / 2);
            uvs.put((float) across / SIDES).put((float) (row + down) / rows);
        }
        return new Geometry(places.array(), sizes.array(), uvs.array(), new int[] {0, 2, 1, 1, 2, 3});
    }
}
