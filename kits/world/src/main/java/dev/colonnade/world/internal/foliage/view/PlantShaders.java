package dev.colonnade.world.internal.foliage.view;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.MaterialShader;
import dev.colonnade.mesh.Texture;
import dev.colonnade.mesh.Uniforms;
import dev.colonnade.world.foliage.FoliageDetail;
import dev.colonnade.world.internal.foliage.shape.BuiltIn;
import dev.colonnade.world.internal.foliage.shape.LeafSheet;
import dev.colonnade.world.internal.view.Glsl;

/** The plants' materials. Those that are built alike have the same code, and so share a pipeline. */
final class PlantShaders {
    /** Lower than a half, since thin leaves fade in the smaller copies of their texture. */
    private static final float LEAF_CUTOFF = 0.4f;

    private static final float NO_HOLES = -1;

    private final String vertex = Glsl.read(PlantShaders.class, "plant_vertex.glsl");
    private final String surface = Glsl.read(PlantShaders.class, "plant_surface.glsl");
    private final Texture leaves = LeafSheet.paint();

    /** Stands in for the normals of a species that has no pictures, since a shader is compiled with its textures' names. */
    final Texture noNormals = Texture.ofPixels("no normals", 1, 1, Texture.Sampling.PLAIN);

    /** What some materials share. */
    record Setting(Uniforms uniforms, float margin, FoliageDetail.LeafEdges edges) {}

    /** That of a built-in type, before it is {@linkplain #model shaded}. */
    Material plain(BuiltIn type) {
        Material material = Material.of(Color.WHITE)
                .withRoughness(1)
                .withDoubleSided(type != BuiltIn.ROCK && type != BuiltIn.CACTUS);
        // A bare tree is drawn as the others' trunks are, which saves its pipelines.
        return type.hasCards() || type.habit().isTree()
                ? cutOut(material.withTexture(Material.Slot.BASE_COLOR, leaves))
                : material;
    }

    /** @param fades whether it gives way to a picture, for which even a solid part needs holes */
    Material model(Material plain, boolean imported, boolean fades, Setting setting) {
        boolean holed = plain.alphaMode() != Material.AlphaMode.OPAQUE;
        return shaded(
                plain,
                imported ? "IMPORTED" : "BUILT_IN",
                holed ? plain.alphaCutoff() : NO_HOLES,
                holed || fades,
                setting);
    }

    Material picture(Texture colors, Setting setting) {
        Material plain = Material.of(Color.WHITE).withRoughness(1).withTexture(Material.Slot.BASE_COLOR, colors);
        return shaded(plain, "PICTURE", LEAF_CUTOFF, true, setting);
    }

    private static Material cutOut(Material material) {
        return material.withAlpha(Material.AlphaMode.MASK, 1).withAlphaCutoff(LEAF_CUTOFF);
    }

    /** A blended part is cut out too, or the processor would sort its instances in every frame. */
    private Material shaded(Material plain, String kind, float cutoff, boolean masked, Setting setting) {
        String defines = "#define " + kind + "\n#define SIDES " + TreePictures.SIDES + ".0\n";
        String leafy = kind.equals("IMPORTED") && cutoff != NO_HOLES ? "#define LEAFY\n" : "";
        String cutting = !masked
                ? ""
                : setting.edges == FoliageDetail.LeafEdges.SOFT ? "#define MASKED\n#define SOFT\n" : "#define MASKED\n";
        MaterialShader shader = MaterialShader.named("plant")
                .withUniforms(setting.uniforms)
                .withVertex(defines + leafy + vertex, setting.margin)
                .withSurface(defines + "#define CUTOFF (" + cutoff + ")\n" + cutting + surface);
        return (masked ? plain.withAlpha(Material.AlphaMode.MASK, plain.alpha()).withAlphaCutoff(0.5f) : plain)
                .withShader(shader);
    }
}
