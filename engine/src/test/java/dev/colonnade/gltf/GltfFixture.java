package dev.colonnade.gltf;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.colonnade.asset.Asset;
import dev.colonnade.asset.AssetRoots;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.Map;

/** Builds small glTF files. JSON is given with bare keys and single quotes. It starts as one node with one triangle. */
public final class GltfFixture {
    private static final ObjectMapper JSON = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES)
            .build();

    private final ByteBuffer data = ByteBuffer.allocate(4096).order(ByteOrder.LITTLE_ENDIAN);
    private final ObjectNode root = JSON.createObjectNode();

    public GltfFixture() {
        with("asset: {version: '2.0'}, scenes: [{nodes: [0]}], nodes: [{mesh: 0}]");
        primitive("attributes: {POSITION: 0}").floats("VEC3", 0, 0, 0, 1, 0, 0, 0, 1, 0);
    }

    /** Sets top-level properties. */
    public GltfFixture with(String properties) {
        root.setAll((ObjectNode) parse("{" + properties + "}"));
        return this;
    }

    /** Gives the triangle a base colour texture. */
    public GltfFixture textured(String uri) {
        return primitive("attributes: {POSITION: 0, TEXCOORD_0: 1}, material: 0")
                .floats("VEC2", 0, 0, 1, 0, 0, 1)
                .with("materials: [{pbrMetallicRoughness: {baseColorTexture: {index: 0}}}], textures: [{source: 0}]")
                .with("images: [{uri: '" + uri + "'}]");
    }

    GltfFixture primitive(String properties) {
        return with("meshes: [{primitives: [{" + properties + "}]}]");
    }

    /** Adds a buffer view of floats, and an accessor over it. */
    public GltfFixture floats(String type, float... values) {
        int start = data.position();
        for (float value : values) {
            data.putFloat(value);
        }
        int width =
                Map.of("SCALAR", 1, "VEC2", 2, "VEC3", 3, "VEC4", 4, "MAT4", 16).get(type);
        return view(start, "componentType: 5126, type: '%s', count: %d".formatted(type, values.length / width));
    }

    /** Adds a buffer view of bytes, and an accessor with the given properties over it. */
    GltfFixture bytes(String accessor, int... values) {
        int start = data.position();
        Arrays.stream(values).forEach(value -> data.put((byte) value));
        return view(start, accessor);
    }

    GltfFixture indices(int... values) {
        return bytes("componentType: 5121, type: 'SCALAR', count: " + values.length, values);
    }

    /** Sets properties of the object at a JSON pointer. */
    GltfFixture edit(String pointer, String properties) {
        root.withObject(pointer).setAll((ObjectNode) parse("{" + properties + "}"));
        return this;
    }

    byte[] binary() {
        return Arrays.copyOf(data.array(), data.position());
    }

    /** The JSON, with its buffer in a data URI unless the test has set {@code buffers}. */
    ObjectNode json() {
        ObjectNode json = root.deepCopy();
        json.putIfAbsent(
                "buffers",
                parse("[{byteLength: %d, uri: 'data:application/octet-stream;base64,%s'}]"
                        .formatted(data.position(), Base64.getEncoder().encodeToString(binary()))));
        return json;
    }

    byte[] glb() {
        byte[] json = root.deepCopy()
                .set("buffers", parse("[{byteLength: " + data.position() + "}]"))
                .toString()
                .getBytes(UTF_8);
        ByteBuffer glb = ByteBuffer.allocate(28 + json.length + data.position()).order(ByteOrder.LITTLE_ENDIAN);
        glb.put("glTF".getBytes(UTF_8)).putInt(2).putInt(glb.capacity());
        glb.putInt(json.length).put("JSON".getBytes(UTF_8)).put(json);
        return glb.putInt(data.position())
                .put("BIN\0".getBytes(UTF_8))
                .put(binary())
                .array();
    }

    /** Writes {@code model.gltf}. */
    public Asset write(Path folder) {
        return write(folder, "model.gltf", json().toString().getBytes(UTF_8));
    }

    Model load(Path folder) {
        return Model.load(write(folder));
    }

    public static Asset write(Path folder, String name, byte[] content) {
        try {
            Files.createDirectories(folder.resolve(name).getParent());
            // Some file systems flush a file that is truncated and written again, which slows thousands of mutants.
            Files.deleteIfExists(folder.resolve(name));
            return AssetRoots.folder(folder).file(Files.write(folder.resolve(name), content));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static JsonNode parse(String json) {
        try {
            return JSON.readTree(json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private GltfFixture view(int start, String accessor) {
        int view = root.withArray("bufferViews").size();
        root.withArray("bufferViews")
                .add(parse("{buffer: 0, byteOffset: %d, byteLength: %d}".formatted(start, data.position() - start)));
        root.withArray("accessors").add(parse("{bufferView: " + view + ", " + accessor + "}"));
        return this;
    }
}
