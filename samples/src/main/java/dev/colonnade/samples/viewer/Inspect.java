package dev.colonnade.samples.viewer;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.colonnade.asset.Asset;
import dev.colonnade.gltf.Model;
import dev.colonnade.level.LevelLayout;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.yaml.Spelling;
import java.lang.System.Logger.Level;
import java.util.Set;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Loads a file as the engine would, and prints what was loaded as JSON. */
@Command(name = "inspect", description = "Checks a level or glTF file and prints its facts as JSON.")
public final class Inspect implements Runnable {
    private static final System.Logger LOG = System.getLogger(Inspect.class.getName());

    @Mixin
    private final FileOptions options = new FileOptions();

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    @Spec
    @SuppressWarnings("NullAway.Init") // picocli sets it.
    private CommandSpec spec;

    /** Creates the command. The launcher gives it its file. */
    public Inspect() {}

    @Override
    public void run() {
        Asset file = options.open();
        ObjectNode json = new ObjectMapper().createObjectNode();
        if (FileOptions.isLevel(file)) {
            LevelLayout level = LevelLayout.load(file);
            warnOfUnknownClasses(level);
            describe(level, json);
        } else {
            describe(Model.load(file).facts(), json);
        }
        spec.commandLine().getOut().println(json.toPrettyString());
    }

    /** The level may be another game's, so a class that {@code play} lacks is no error. */
    private static void warnOfUnknownClasses(LevelLayout level) {
        try (Simulation cast = Cast.register(Simulation.builder("inspect")).build()) {
            Set<String> known = cast.entityClasses().keySet();
            level.spawnPoints().stream()
                    .filter(point -> !known.contains(point.entity()))
                    .map(point -> point.source() + ": 'play' has no entity class '" + point.entity() + "'. "
                            + Spelling.advice(point.entity(), known))
                    .distinct()
                    .forEach(warning -> LOG.log(Level.WARNING, warning));
        }
    }

    private static void describe(Model.Facts facts, ObjectNode json) {
        json.put("nodes", facts.nodes())
                .put("meshes", facts.meshes())
                .put("meshInstances", facts.meshInstances())
                .put("triangles", facts.triangles())
                .put("skins", facts.skins())
                .put("animations", facts.animations())
                .put("cameras", facts.cameras())
                .put("lights", facts.lights());
        put(json, "boundsMin", facts.boundsMin());
        put(json, "boundsMax", facts.boundsMax());
    }

    private static void describe(LevelLayout level, ObjectNode json) {
        json.put("name", level.name())
                .put("placedMeshes", level.placements().size())
                .put("lights", level.lights().size())
                .put("hasCamera", level.camera() != null);
        if (level.bounds() != null) {
            put(json, "boundsMin", level.bounds().min());
            put(json, "boundsMax", level.bounds().max());
        }
        ArrayNode spawns = json.putArray("spawns");
        for (LevelLayout.SpawnPoint point : level.spawnPoints()) {
            ObjectNode spawn = spawns.addObject().put("entity", point.entity());
            put(spawn, "position", point.position());
            Quaternionfc turn = point.rotation();
            spawn.putArray("rotation").add(turn.x()).add(turn.y()).add(turn.z()).add(turn.w());
        }
    }

    private static void put(ObjectNode json, String key, Vector3fc vector) {
        json.putArray(key).add(vector.x()).add(vector.y()).add(vector.z());
    }
}
