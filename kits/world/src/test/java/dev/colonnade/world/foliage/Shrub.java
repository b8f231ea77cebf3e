package dev.colonnade.world.foliage;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import javax.imageio.ImageIO;

/** Writes {@code shrub.gltf}: an upright square of 4 m that faces +Z, whose texture is red on the left and clear on the right. */
final class Shrub {
    private Shrub() {}

    static void writeInto(Path folder) throws IOException {
        ByteBuffer data = ByteBuffer.allocate(120).order(ByteOrder.LITTLE_ENDIAN);
        data.asFloatBuffer()
                .put(new float[] {-2, 0, 0, 2, 0, 0, 2, 4, 0, -2, 0, 0, 2, 4, 0, -2, 4, 0})
                .put(new float[] {0, 1, 1, 1, 1, 0, 0, 1, 1, 0, 0, 0});
        BufferedImage image = new BufferedImage(2, 1, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, 0xFFFF0000);
        ImageIO.write(image, "png", folder.resolve("shrub.png").toFile());
        Files.writeString(
                folder.resolve("shrub.gltf"), """
                {"asset": {"version": "2.0", "copyright": "A. Gardener, CC BY"},
                 "scenes": [{"nodes": [0]}], "nodes": [{"name": "shrub", "mesh": 0}],
                 "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 0}]}],
                 "materials": [{"alphaMode": "BLEND", "doubleSided": true,
                                "pbrMetallicRoughness": {"metallicFactor": 0, "baseColorTexture": {"index": 0}}}],
                 "textures": [{"source": 0}], "images": [{"uri": "shrub.png"}],
                 "accessors": [{"bufferView": 0, "componentType": 5126, "count": 6, "type": "VEC3"},
                               {"bufferView": 0, "byteOffset": 72, "componentType": 5126, "count": 6, "type": "VEC2"}],
                 "bufferViews": [{"buffer": 0, "byteLength": 120}],
                 "buffers": [{"byteLength": 120, "uri": "data:application/octet-stream;base64,%s"}]}
                """.formatted(Base64.getEncoder().encodeToString(data.array())));
    }
}
