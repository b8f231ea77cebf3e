package dev.colonnade.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.colonnade.asset.Asset;
import dev.colonnade.asset.AssetException;
import dev.colonnade.asset.AssetRoots;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.world.internal.keys.OutdoorKeys;
import dev.colonnade.yaml.Yaml;
import dev.colonnade.yaml.YamlValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Keeps the engine's schema of levels from flagging the kit's keys. */
class SchemaKeysTest {
    @ParameterizedTest
    @CsvSource({"'%s: 1', space, ''", "'fog: { %s: 1 }', colorFrom, fog"})
    void theSchemaHasEveryKeyThatTheKitReads(String level, String own, String parent, @TempDir Path folder)
            throws IOException {
        Files.writeString(folder.resolve("level.yaml"), level.formatted("z".repeat(40)));
        Asset file = AssetRoots.folder(folder).asset("level.yaml");
        String error = catchThrowableOfType(
                        AssetException.class, () -> Yaml.read(file, root -> new OutdoorKeys().read(root.map(), file)))
                .getMessage();
        String[] ofReader =
                error.replaceAll("(?s).*Expected one of: ([^.]*).*", "$1").split(", ");

        assertThat(ofReader).contains(own);
        assertThat(keysOf(parent)).contains(ofReader);
    }

    private static List<String> keysOf(String parent) {
        Asset file = AssetRoots.classpath(LevelConfig.class.getClassLoader(), "colonnade")
                .asset("level.schema.json");
        Map<?, ?> keys = propertiesOf(Yaml.read(file, YamlValue::keep).json().value());
        return (parent.isEmpty() ? keys : propertiesOf(keys.get(parent)))
                .keySet().stream().map(String::valueOf).toList();
    }

    private static Map<?, ?> propertiesOf(@Nullable Object schema) {
        return (Map<?, ?>) Objects.requireNonNull(((Map<?, ?>) Objects.requireNonNull(schema)).get("properties"));
    }
}
