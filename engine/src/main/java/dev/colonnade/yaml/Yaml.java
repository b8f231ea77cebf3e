package dev.colonnade.yaml;

import dev.colonnade.asset.Asset;
import java.util.function.Function;
import org.yaml.snakeyaml.nodes.Node;

/**
 * Reads a YAML file through a function that picks out its values.
 *
 * {@snippet :
 * Weapon weapon = Yaml.read(asset, root -> {
 *     YamlMap keys = root.map();
 *     return new Weapon(keys.get("name").text(), keys.get("damage").number(10));
 * });
 * }
 *
 * <p>A wrong value does not stop the function. It is noted and a stand-in is returned, so that all of a file's errors
 * are reported at once, and the function's result is then thrown away. The function should therefore have no effects,
 * and should object to a value with {@link YamlValue#error}, not by throwing. Keys that it never asks for are errors.
 */
public final class Yaml {
    static final int MAX_BYTES = 16 << 20;

    private Yaml() {}

    /**
     * Reads a file of at most 16 MiB, and logs its warnings. The values are valid only inside {@code reader}.
     *
     * @throws dev.colonnade.asset.AssetException listing the file's errors, one a line, each with its line and column
     */
    public static <T> T read(Asset file, Function<YamlValue, T> reader) {
        byte[] content = file.read(MAX_BYTES);
        Report report = new Report(file.name());
        Node root = Syntax.compose(content, report);
        if (root != null) {
            GraphCheck.run(root, report);
        }
        T result = reader.apply(new YamlValue(report, null, "", root, report.position(1, 1)));
        report.finish();
        return result;
    }
}
