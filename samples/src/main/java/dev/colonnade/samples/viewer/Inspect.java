package dev.colonnade.samples.viewer;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.colonnade.asset.AssetException;
import dev.colonnade.asset.cache.AssetManager;
import dev.colonnade.asset.cache.AssetScope;
import dev.colonnade.audio.AudioOutput;
import dev.colonnade.audio.SoundFacts;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.GameData;
import dev.colonnade.gameplay.data.Finding;
import dev.colonnade.gameplay.hud.WidgetPack;
import dev.colonnade.gltf.Model;
import dev.colonnade.level.Blueprint;
import dev.colonnade.level.GameLevel;
import dev.colonnade.level.LevelManager;
import dev.colonnade.level.LevelMarker;
import dev.colonnade.level.config.EntityDefinition;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Rotation;
import dev.colonnade.simulation.Simulation;
import java.lang.System.Logger.Level;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3fc;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Loads a file as the engine would, and prints what was loaded as JSON. */
@Command(
        name = "inspect",
        description = "Checks a level, game file, glTF file, sound, save or recording and prints its facts as JSON.")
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
        ObjectNode json = new ObjectMapper().createObjectNode();
        List<Finding> findings = List.of();
        if (!SaveFacts.describe(options.file, json)) {
            if (GameFacts.isGame(options.find())) {
                findings = GameFacts.describe(
                        GameData.read(options.find(), List.of(WidgetPack.UNKNOWN)), options.roots(), json);
            } else {
                inspectAsset(json);
            }
        }
        spec.commandLine().getOut().println(json.toPrettyString());
        Finding.report(findings);
    }

    /** Builds the level without its entities. It may be another game's, so what {@code play} cannot spawn is no error. */
    private void inspectAsset(ObjectNode json) {
        if (options.isSound()) {
            try (AssetScope assets = new AssetManager(options.roots()).openScope()) {
                describe(SoundFacts.of(assets, options.find().path()), json);
            }
        } else if (FileOptions.isLevel(options.open())) {
            inspect(LevelConfig.read(options.open()), json);
        } else {
            Model model = Model.load(options.open());
            describe(model.facts(), json);
            ObjectNode clips = json.putObject("clipSeconds");
            model.rigging(IntStream.range(0, model.nodes().size()).boxed().toList(), new Matrix4f())
                    .ifPresent(
                            rigging -> rigging.rig().clips().forEach(clip -> clips.put(clip.name(), clip.seconds())));
        }
    }

    private void inspect(LevelConfig config, ObjectNode json) {
        try (Engine engine = Cast.declareChannels(Engine.builder(Cast.simulation(config)))
                .audioOutput(AudioOutput.SILENT)
                .assets(options.roots())
                .display(Display.NONE)
                .open()) {
            LevelManager levels = engine.levels();
            Cast.register(config, levels);
            GameLevel level = (GameLevel) levels.await(levels.loadForRestore(config.name()));
            config.definitions().forEach(definition -> warnUnlessPlayable(definition, level.simulation()));
            // A frame logs the sounds that could not be read.
            engine.frame(0);
            describe(level, json);
            TerrainFacts.describe(level, json);
            config.emitters().keySet().forEach(json.putArray("emitters")::add);
            config.spawnGroups().keySet().forEach(json.putArray("spawnGroups")::add);
        }
    }

    private static void warnUnlessPlayable(EntityDefinition definition, Simulation cast) {
        try {
            var _ = Blueprint.of(definition, cast);
        } catch (AssetException e) {
            LOG.log(Level.WARNING, "'play' cannot spawn this: " + e.getMessage());
        }
    }

    private static void describe(SoundFacts facts, ObjectNode json) {
        json.put("channels", facts.channels())
                .put("rate", facts.rate())
                .put("seconds", facts.seconds())
                .put("streamed", facts.streamed());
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

    private static void describe(GameLevel level, ObjectNode json) {
        json.put("name", level.name())
                .put("placedMeshes", level.scenery().placedMeshes())
                .put("lights", level.stage().lights().size())
                .put("hasCamera", level.stage().activeCamera().isPresent());
        level.scenery().bounds().ifPresent(bounds -> {
            put(json, "boundsMin", bounds.min());
            put(json, "boundsMax", bounds.max());
        });
        describe(level.spawnPoints(), json.putArray("spawns"));
        describe(level.entityMarkers(), json.putArray("entities"));
    }

    private static void describe(List<LevelMarker> markers, ArrayNode json) {
        for (LevelMarker marker : markers) {
            ObjectNode entry = json.addObject()
                    .put("entity", marker.definition().entity().value())
                    .put("node", marker.node().name());
            Position at = marker.node().position();
            Rotation turn = marker.node().rotation();
            entry.putArray("position").add(at.x()).add(at.y()).add(at.z());
            entry.putArray("rotation").add(turn.x()).add(turn.y()).add(turn.z()).add(turn.w());
        }
    }

    private static void put(ObjectNode json, String key, Vector3fc vector) {
        json.putArray(key).add(vector.x()).add(vector.y()).add(vector.z());
    }
}
