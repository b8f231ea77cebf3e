package dev.colonnade.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.asset.LoggedWarnings;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Geometry.Attribute;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Material.Slot;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Texture;
import dev.colonnade.mesh.TextureMap;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import org.joml.Matrix4f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MaterialImportTest {
    private static final byte[] PNG = {(byte) 0x89, 'P', 'N', 'G'};

    @RegisterExtension
    final LoggedWarnings warnings = new LoggedWarnings();

    @TempDir
    Path folder;

    private final GltfFixture file = new GltfFixture().textured("a.png");

    @BeforeEach
    void writeTheImage() {
        GltfFixture.write(folder, "a.png", PNG);
    }

    @Test
    void anUnlitMaterialDoesNotAddItsFallbackEmission() {
        Material material = partOf("emissiveFactor: [1, 1, 1], extensions: {KHR_materials_unlit: {}}")
                .material();

        assertThat(material).extracting("isUnlit", "emissive").containsExactly(true, Color.BLACK);
    }

    @Test
    void everyFactorAndMapReachesItsPlace() {
        Material material = partOf("""
                alphaMode: 'MASK', alphaCutoff: 0.25, emissiveFactor: [1, 0.5, 0],
                pbrMetallicRoughness: {baseColorFactor: [1, 1, 1, 0.75], baseColorTexture: {index: 0},
                    metallicRoughnessTexture: {index: 0, texCoord: 1}},
                normalTexture: {index: 0, scale: 3}, occlusionTexture: {index: 0, strength: 0.125},
                emissiveTexture: {index: 0, extensions: {KHR_texture_transform: {texCoord: 1, scale: [2, 4]}}},
                extensions: {KHR_materials_emissive_strength: {emissiveStrength: 8}}""").material();

        assertThat(material)
                .extracting(
                        "alphaMode", "alphaCutoff", "alpha", "emissive", "normalScale", "occlusionStrength", "isUnlit")
                .containsExactly(Material.AlphaMode.MASK, 0.25f, 0.75f, new Color(8, 4, 0), 3f, 0.125f, false);
        Texture image = material.texture(Material.Slot.BASE_COLOR).orElseThrow();
        assertThat(material.maps())
                .containsOnly(
                        entry(Slot.BASE_COLOR, TextureMap.of(image)),
                        entry(Slot.METALLIC_ROUGHNESS, new TextureMap(image, 1, 0, 0, 0, 1, 1)),
                        entry(Slot.NORMAL, TextureMap.of(image)),
                        entry(Slot.OCCLUSION, TextureMap.of(image)),
                        entry(Slot.EMISSIVE, new TextureMap(image, 1, 0, 0, 0, 2, 4)));
        assertThatThrownBy(() -> partOf("alphaMode: 'blend'"))
                .hasMessageContaining("materials[0].alphaMode: 'blend' is not");
    }

    @Test
    void theTwoSetsThatAMaterialUsesArePackedAndAThirdWarns() {
        file.floats("VEC2", 2, 2, 2, 2, 2, 2)
                .floats("VEC2", 5, 5, 5, 5, 5, 5)
                .primitive("attributes: {POSITION: 0, TEXCOORD_0: 1, TEXCOORD_2: 2, TEXCOORD_5: 3}, material: 0");

        Mesh.Part part = partOf("""
                pbrMetallicRoughness: {baseColorTexture: {index: 0, texCoord: 5}},
                occlusionTexture: {index: 0, texCoord: 2}, emissiveTexture: {index: 0}""");

        assertThat(part.material().maps()).containsOnlyKeys(Slot.BASE_COLOR, Slot.OCCLUSION);
        assertThat(part.material().maps().get(Slot.OCCLUSION).uvSet()).isEqualTo(1);
        assertThat(values(part.geometry().texCoords())).containsOnly(5);
        assertThat(values(part.geometry(), Attribute.SECOND_TEX_COORDS)).containsOnly(2);
        assertThat(warnings.messages()).singleElement().asString().contains("materials[0]", "TEXCOORD_0 are left out");
    }

    @ParameterizedTest
    @CsvSource({
        "9728,false,NONE",
        "9729,true,NONE",
        "9984,false,NEAREST",
        "9985,true,NEAREST",
        "9986,false,BLENDED",
        "9987,true,BLENDED"
    })
    void aSamplerSaysHowTheImageShrinks(int code, boolean smooth, Texture.Mipmaps mipmaps) {
        file.with("textures: [{source: 0, sampler: 0}], samplers: [{minFilter: " + code + "}]");

        assertThat(part().material()
                        .texture(Material.Slot.BASE_COLOR)
                        .orElseThrow()
                        .sampling())
                .isEqualTo(new Texture.Sampling(Texture.Wrap.REPEAT, Texture.Wrap.REPEAT, true, smooth, mipmaps));
    }

    @Test
    void aCompressedSourceIsPreferredAndStaysEncoded() {
        byte[] ktx2 = {(byte) 0xAB, 'K', 'T', 'X'};
        GltfFixture.write(folder, "a.ktx2", ktx2);
        file.with("""
                extensionsRequired: ['KHR_texture_basisu'], images: [{uri: 'a.png'}, {uri: 'a.ktx2'}],
                textures: [{source: 0, extensions: {KHR_texture_basisu: {source: 1}}}]""");

        assertThat(part().material()
                        .texture(Material.Slot.BASE_COLOR)
                        .orElseThrow()
                        .encoded())
                .isEqualTo(ByteBuffer.wrap(ktx2));
    }

    @ParameterizedTest
    @ValueSource(strings = {"gone.png", "text.png"})
    void anImageThatCannotBeUsedWarnsOnceAndIsMagentaOrLeftOut(String name) {
        GltfFixture.write(folder, "text.png", new byte[] {'n', 'o'});
        file.with("images: [{uri: '" + name + "'}]");

        Material material = partOf("pbrMetallicRoughness: {baseColorTexture: {index: 0}}, normalTexture: {index: 0}")
                .material();

        assertThat(material.maps()).containsOnlyKeys(Slot.BASE_COLOR);
        assertThat(material.texture(Material.Slot.BASE_COLOR)
                        .orElseThrow()
                        .pixels()
                        .get())
                .isEqualTo(0xFFFF00FF);
        assertThat(warnings.messages()).singleElement().asString().contains("model.gltf: images[0]", name);
    }

    @Test
    void coloursWithoutAlphaAreOpaqueAndFollowTheirVerticesIntoFlatShading() {
        file.floats("VEC3", 1, 0, 0, 0, 1, 0, 0, 0, 1)
                .indices(2, 0, 1)
                .primitive("attributes: {POSITION: 0, COLOR_0: 2}, indices: 3");

        assertThat(values(part().geometry(), Attribute.COLOR)).containsExactly(0, 0, 1, 1, 1, 0, 0, 1, 0, 1, 0, 1);
    }

    @ParameterizedTest
    @CsvSource({"0,POINTS,012", "1,LINES,01", "2,LINES,011220", "3,LINES,0112"})
    void pointsAndLinesBecomeListsThatAMirrorLeavesInOrder(int mode, Geometry.Topology topology, String corners) {
        file.primitive("attributes: {POSITION: 0}, mode: " + mode);

        Geometry geometry = part().geometry().transformed(new Matrix4f().scaling(-1, 1, 1));

        assertThat(geometry.topology()).isEqualTo(topology);
        assertThat(geometry.indices())
                .isEqualTo(
                        IntBuffer.wrap(corners.chars().map(digit -> digit - '0').toArray()));
        assertThat(values(geometry.normals())).containsOnly(0);
    }

    @Test
    void aMirroredSeamIsSplitAndBothSidesHaveTheImageUpright() {
        // Two triangles that share the Y axis, with u growing away from it and v growing downwards.
        file.floats("VEC3", 0, 0, 0, 0, 1, 0, 1, 0, 0, -1, 0, 0)
                .floats("VEC3", 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1)
                .floats("VEC2", 0, 1, 0, 0, 1, 1, 1, 1)
                .indices(0, 2, 1, 0, 1, 3)
                .primitive("attributes: {POSITION: 2, NORMAL: 3, TEXCOORD_0: 4}, indices: 5, material: 0");

        Geometry geometry = partOf("normalTexture: {index: 0}").geometry();

        assertThat(values(geometry, Attribute.TANGENT))
                .containsExactly(
                        new float[] {1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1, -1, 0, 0, -1, -1, 0, 0, -1, -1, 0, 0, -1},
                        within(1e-6f));
        assertThat(values(geometry.transformed(new Matrix4f().scaling(-2, 1, 1)), Attribute.TANGENT))
                .startsWith(-1, 0, 0, -1);
        assertThat(partOf("").geometry().attribute(Attribute.TANGENT)).isEmpty();
    }

    @Test
    void repeatedVerticesShareATangentThatIsWeightedByAngle() {
        // At the origin, u grows along X over a right angle, and along Y over half of one.
        file.floats("VEC3", 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 5, 0, -5, 5, 0)
                .floats("VEC3", 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1)
                .floats("VEC2", 0, 0, 1, 0, 0, -1, 0, 0, 1, 0, 1, -1)
                .primitive("attributes: {POSITION: 2, NORMAL: 3, TEXCOORD_0: 4}, material: 0");

        float[] tangents = values(partOf("normalTexture: {index: 0}").geometry(), Attribute.TANGENT);

        assertThat(Arrays.copyOf(tangents, 4)).containsExactly(new float[] {0.8944f, 0.4472f, 0, 1}, within(1e-4f));
    }

    @Test
    void aFilesOwnTangentsAreKeptAndMorphed() {
        file.floats("VEC3", 0, 0, 1, 0, 0, 1, 0, 0, 1)
                .floats("VEC4", 0, 1, 0, -1, 0, 1, 0, -1, 0, 1, 0, -1)
                .floats("VEC3", 0, 0, 0, 2, -1, 0, 0, 0, 0)
                .primitive("attributes: {POSITION: 0, NORMAL: 2, TANGENT: 3}, targets: [{TANGENT: 4}], material: 0")
                .edit("/meshes/0", "weights: [1]");

        assertThat(values(partOf("normalTexture: {index: 0}").geometry(), Attribute.TANGENT))
                .containsExactly(0, 1, 0, -1, 1, 0, 0, -1, 0, 1, 0, -1);
    }

    private Mesh.Part partOf(String material) {
        file.with("materials: [{" + material + "}]");
        return part();
    }

    private Mesh.Part part() {
        return file.load(folder).nodes().getFirst().mesh().orElseThrow().parts().getFirst();
    }

    private static float[] values(Geometry geometry, Attribute attribute) {
        return values(geometry.attribute(attribute).orElseThrow());
    }

    private static float[] values(FloatBuffer buffer) {
        float[] values = new float[buffer.remaining()];
        buffer.get(values);
        return values;
    }
}
