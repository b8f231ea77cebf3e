package dev.colonnade.level.config;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.colonnade.asset.Asset;
import dev.colonnade.asset.AssetException;
import dev.colonnade.asset.AssetRoots;
import dev.colonnade.gltf.GltfFixture;
import java.nio.file.Path;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Level files for tests. */
final class LevelFiles {
    private LevelFiles() {}

    static LevelConfig read(Path folder, String yaml) {
        return LevelConfig.read(write(folder, yaml));
    }

    static Asset write(Path folder, String yaml) {
        return GltfFixture.write(folder, "levels/a.yaml", yaml.getBytes(UTF_8));
    }

    /** The text of a level that has every key. */
    static String everyKey() {
        return new String(
                AssetRoots.classpath(LevelFiles.class.getClassLoader(), "dev/colonnade/level/config")
                        .asset("every-key.yaml")
                        .read(1 << 20),
                UTF_8);
    }

    /** All that a level says, without the places where it says it. */
    static String content(LevelConfig level) {
        return level.toString().replaceAll("\\.yaml:\\d+:\\d+", "");
    }

    /** The lines of the error that an action throws, without the file's name. */
    static List<String> errors(ThrowingCallable action) {
        return catchThrowableOfType(AssetException.class, action)
                .getMessage()
                .lines()
                .map(line -> line.replaceFirst(".*?a\\.yaml:", ""))
                .toList();
    }
}
