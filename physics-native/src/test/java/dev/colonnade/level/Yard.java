package dev.colonnade.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.State;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.engine.EngineBuilder;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.physics.CharacterController;
import dev.colonnade.physics.Physics;
import dev.colonnade.physics.PhysicsBody;
import dev.colonnade.physics.QueryFilter;
import dev.colonnade.physics.body.Body;
import dev.colonnade.physics.body.BodyShape;
import dev.colonnade.physics.body.Motion;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.scene.Vector3;
import dev.colonnade.simulation.Simulation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Set;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.StreamHandler;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** An engine whose levels are made of a cube of one metre (mesh 0) and a square of that size that faces up (mesh 1). */
abstract class Yard {
    static final String FLOOR =
            "{name: 'Floor', mesh: 0, translation: [0, -0.5, 0], scale: [40, 1, 40], extras: {collider: 'box'}}";

    @State
    record Girth(float size) {}

    @EntityClass
    interface Prop extends SceneEntity {}

    @EntityClass(behaviors = PhysicsBody.class)
    interface Barrel extends SceneEntity {
        MeshConfig MESH = MeshConfig.of("box");
        Body BODY =
                new Body(BodyShape.CYLINDER, null, List.of(), Motion.DYNAMIC, 20, 0.9f, 0, 0, 0.1f, 1, false, false);
    }

    @EntityClass(behaviors = PhysicsBody.class)
    interface Ghost extends SceneEntity {}

    @EntityClass(behaviors = CharacterController.class)
    interface Walker extends SceneEntity {}

    @EntityClass(components = Girth.class)
    interface Sack extends SceneEntity {}

    final List<String> warnings = new ArrayList<>();

    @TempDir
    Path folder;

    Engine engine;

    private final Handler listener = new StreamHandler() {
        @Override
        public synchronized void publish(LogRecord entry) {
            if (entry.getLevel().intValue() >= java.util.logging.Level.WARNING.intValue()) {
                warnings.add(entry.getMessage());
            }
        }
    };

    @BeforeEach
    void open() {
        Logger.getLogger("").addHandler(listener);
        engine = builder().open();
    }

    EngineBuilder builder() {
        return Engine.builder(Simulation.builder("idle")
                        .entityClasses(Prop.class, Barrel.class, Ghost.class, Walker.class, Sack.class))
                .assets(AssetRoots.folder(folder))
                .display(Display.NONE);
    }

    @AfterEach
    void close() {
        engine.close();
        Logger.getLogger("").removeHandler(listener);
    }

    /** Plays a level with physics, whose file has the YAML from its fourth line on. */
    void play(String yaml, String... nodes) {
        define("Yard", "physics: true\n" + yaml, nodes);
        go(Transition.to("Yard"));
    }

    void define(String name, String yaml, String... nodes) {
        write(name + ".gltf", gltf(nodes));
        write(name + ".yaml", "name: %s\nscene: %s.gltf\n%s".formatted(name, name, yaml));
        engine.levels().register(name + ".yaml");
    }

    void go(Transition transition) {
        engine.levels().await(engine.levels().transition(transition));
    }

    Simulation simulation() {
        return engine.simulation();
    }

    Physics physics() {
        return simulation().service(Physics.class);
    }

    void run(int steps) {
        for (int i = 0; i < steps; i++) {
            engine.fixedFrame();
        }
    }

    long[] all(Class<?> type) {
        return simulation().query(Filter.with(type)).sortBySpawnOrder().toArray();
    }

    long the(Class<?> type) {
        assertThat(all(type)).hasSize(1);
        return all(type)[0];
    }

    float heightOf(long entity) {
        return simulation().get(entity, Position.class).y();
    }

    /** Where a ray from high above first hits, or NaN. */
    float topAt(float x, float z) {
        return physics()
                .raycast(new Position(x, 50, z), new Vector3(0, -1, 0), 100, QueryFilter.SOLID)
                .map(hit -> hit.point().y())
                .orElse(Float.NaN);
    }

    static Offset<Float> closely() {
        return within(0.025f);
    }

    void write(String file, String text) {
        try {
            Files.writeString(folder.resolve(file), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The nodes are JSON with bare keys and single quotes. Those that are nobody's children are the roots. */
    static String gltf(String... nodes) {
        String listed = String.join(", ", nodes);
        Set<String> children = Pattern.compile("children: \\[(.*?)]")
                .matcher(listed)
                .results()
                .flatMap(match -> Pattern.compile(", ").splitAsStream(match.group(1)))
                .collect(Collectors.toSet());
        List<Integer> roots = IntStream.range(0, nodes.length)
                .filter(node -> !children.contains(Integer.toString(node)))
                .boxed()
                .toList();
        ByteBuffer data = ByteBuffer.allocate(188).order(ByteOrder.LITTLE_ENDIAN);
        for (int corner = 0; corner < 12; corner++) {
            data.putFloat((corner & 1) - 0.5f)
                    .putFloat(corner < 8 ? (corner >> 2) - 0.5f : 0)
                    .putFloat((corner >> 1 & 1) - 0.5f);
        }
        "013032467475045051237276026064157173".chars().forEach(digit -> data.put((byte) (digit - '0')));
        data.put(new byte[] {0, 2, 3, 0, 3, 1});
        return """
                {asset: {version: '2.0'}, scenes: [{nodes: %s}], nodes: [%s],
                 meshes: [{primitives: [{attributes: {POSITION: 0}, indices: 2}]},
                          {primitives: [{attributes: {POSITION: 1}, indices: 3}]}],
                 accessors: [{bufferView: 0, componentType: 5126, type: 'VEC3', count: 8},
                             {bufferView: 0, byteOffset: 96, componentType: 5126, type: 'VEC3', count: 4},
                             {bufferView: 0, byteOffset: 144, componentType: 5121, type: 'SCALAR', count: 36},
                             {bufferView: 0, byteOffset: 180, componentType: 5121, type: 'SCALAR', count: 6}],
                 bufferViews: [{buffer: 0, byteLength: 188}],
                 buffers: [{byteLength: 188, uri: 'data:application/octet-stream;base64,%s'}]}""".formatted(roots, listed, Base64.getEncoder().encodeToString(data.array()))
                .replaceAll("(\\w+): ", "'$1': ")
                .replace('\'', '"');
    }
}
