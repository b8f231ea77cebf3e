package dev.colonnade.benchmarks.contender;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.level.config.EntityDefinition;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.simulation.Simulation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** An engine with a level of many nodes. Of every ten, one is a spawn point, one is adopted, and eight are scenery under a few parents. */
public final class WideLevel implements AutoCloseable {
    @EntityClass
    interface Prop extends SceneEntity {}

    private static final String NAME = "wide";

    /** One triangle. */
    private static final String GEOMETRY = """
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3", "min": [0, 0, 0], "max": [1, 1, 0]}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}],
        "buffers": [{"byteLength": 36, "uri": "data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA"}]""";

    private final Path file;
    private final Engine engine;

    public WideLevel(int nodes) throws IOException {
        Path folder = Files.createTempDirectory("colonnade");
        String all = IntStream.range(0, nodes).mapToObj(WideLevel::node).collect(Collectors.joining(","));
        String roots = IntStream.range(0, nodes)
                .filter(n -> n % 10 < 3)
                .mapToObj(Integer::toString)
                .collect(Collectors.joining(","));
        file = Files.writeString(
                folder.resolve("wide.gltf"),
                "{\"asset\": {\"version\": \"2.0\"}, \"scenes\": [{\"nodes\": [%s]}], \"nodes\": [%s], %s}"
                        .formatted(roots, all, GEOMETRY));
        engine = Engine.builder(Simulation.builder("bench").entityClasses(Prop.class))
                .assets(AssetRoots.folder(folder))
                .display(Display.NONE)
                .open();
        engine.levels()
                .register(LevelConfig.builder(NAME)
                        .scene("wide.gltf")
                        .spawn("prop", EntityDefinition.of("Prop"))
                        .entity("prop", EntityDefinition.of("Prop"))
                        .build());
    }

    /** Reads the file, builds the level and unloads it, and returns the number of its entities. */
    public int load() {
        int entities = engine.levels().load(NAME).join().simulation().entityCount();
        engine.levels().unload(NAME).join();
        return entities;
    }

    @Override
    public void close() throws IOException {
        engine.close();
        Files.delete(file);
        Files.delete(file.resolveSibling(""));
    }

    private static String node(int n) {
        String kind = switch (n % 10) {
            case 0 -> "\"extras\": {\"spawn\": \"prop\"}";
            case 1 -> "\"mesh\": 0, \"extras\": {\"entity\": \"prop\"}";
            case 2 ->
                "\"mesh\": 0, \"children\": "
                        + IntStream.range(n + 1, n + 8).boxed().toList();
            default -> "\"mesh\": 0";
        };
        return "{\"name\": \"node%d\", \"translation\": [%d, 0, 0], %s}".formatted(n % 100, n, kind);
    }
}
