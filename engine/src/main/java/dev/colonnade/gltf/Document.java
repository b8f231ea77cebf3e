package dev.colonnade.gltf;

import static java.lang.System.Logger.Level.WARNING;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.GlTFProperty;
import dev.colonnade.asset.Asset;
import dev.colonnade.asset.AssetException;
import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A parsed glTF file, and checked access to it. Nothing in it is trusted: any field may be null and any index wrong.
 * A {@code place} is a JSON path for messages, such as {@code nodes[3].mesh}.
 */
final class Document {
    private static final System.Logger LOG = System.getLogger(Model.class.getName());
    private static final Set<String> EXTENSIONS = Set.of(
            LightImporter.EXTENSION,
            TextureUse.EXTENSION,
            TextureImporter.BASISU,
            MaterialImporter.UNLIT,
            MaterialImporter.EMISSIVE_STRENGTH,
            "KHR_mesh_quantization");

    /** Read first and alone, so that a file of another version is refused as that and not as malformed. */
    record Header(@Nullable Version asset, @Nullable List<String> extensionsRequired) {}

    record Version(@Nullable String version) {}

    final Asset file;
    final GlTF root;
    final @Nullable ByteBuffer binaryChunk;
    final Budget budget;
    private final String name;
    private final Set<String> warned = new HashSet<>();

    private Document(Asset file, byte[] content) {
        this.file = file;
        name = file.name();
        budget = new Budget(name, content.length);
        Container container = Container.of(content, name);
        check(Json.parse(container.json(), Header.class, name));
        root = Json.parse(container.json(), GlTF.class, name);
        binaryChunk = container.binary();
    }

    static Document read(Asset file) {
        if (file.extension().equals("babylon")) {
            throw new AssetException(file + ": Babylon scenes are not supported; export the scene as glTF (.glb)");
        }
        return new Document(file, file.read(Budget.MAX_BYTES));
    }

    private void check(Header header) {
        String version = header.asset() == null ? null : header.asset().version();
        if (version == null) {
            throw error("asset.version", "is missing, so this is not a glTF 2.0 file");
        }
        if (!version.equals("2") && !version.startsWith("2.")) {
            throw error("asset.version", "is " + version + "; export the file as glTF 2.0");
        }
        List<String> lacking = all(header.extensionsRequired()).stream()
                .filter(extension -> !EXTENSIONS.contains(extension))
                .toList();
        if (!lacking.isEmpty()) {
            throw error(
                    "extensionsRequired",
                    "there is no support for " + String.join(", ", lacking) + "; export the file without that");
        }
    }

    /** A list that the file may leave out. */
    static <T> List<T> all(@Nullable List<T> list) {
        return list == null ? List.of() : list;
    }

    /** The element that the index at {@code place} refers to. */
    <T> T get(@Nullable List<T> list, @Nullable Integer index, String place) {
        int at = required(index, place);
        if (at < 0 || at >= all(list).size()) {
            throw error(
                    place,
                    "the index %d is out of range; there are %d"
                            .formatted(at, all(list).size()));
        }
        return all(list).get(at);
    }

    <T> T required(@Nullable T value, String place) {
        if (value == null) {
            throw error(place, "is missing");
        }
        return value;
    }

    /** Exactly as many finite numbers as {@code defaults}, which stand in if the file gives none. */
    float[] numbers(float @Nullable [] values, String place, float... defaults) {
        if (values == null) {
            return defaults;
        }
        if (values.length != defaults.length) {
            throw error(place, "needs %d numbers, not %d".formatted(defaults.length, values.length));
        }
        for (float value : values) {
            number(value, place, 0);
        }
        return values;
    }

    float number(@Nullable Float value, String place, float otherwise) {
        if (value != null && !Float.isFinite(value)) {
            throw error(place, "holds " + value + ", which is not a finite number");
        }
        return value == null ? otherwise : value;
    }

    <T> Optional<T> extension(GlTFProperty owner, String extension, Class<T> type, String place) {
        Object json =
                owner.getExtensions() == null ? null : owner.getExtensions().get(extension);
        return Optional.ofNullable(json).map(value -> Json.convert(value, type, name, place));
    }

    AssetException error(String place, String cause) {
        return new AssetException(name + ": " + place + ": " + cause);
    }

    void warn(String place, String cause) {
        String message = name + ": " + place + ": " + cause;
        if (warned.add(message)) {
            LOG.log(WARNING, message);
        }
    }
}
