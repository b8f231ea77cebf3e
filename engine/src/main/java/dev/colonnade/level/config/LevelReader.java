package dev.colonnade.level.config;

import dev.colonnade.asset.Asset;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.Comparator;
import java.util.List;
import java.util.ServiceLoader;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The top-level keys of a level file. Each section is read by its own class. */
final class LevelReader {
    private static final Pattern FRACTION = Pattern.compile("(\\d{1,9}) *+/ *+(\\d{1,9})");

    private LevelReader() {}

    static LevelConfig read(Asset file, YamlMap level) {
        String name = Values.name(level.get("name"));
        YamlValue scene = level.get("scene");
        Values values = new Values(
                file, scene.isMap() && !scene.map().get("rightHanded").flag(true));
        YamlValue scenePath = scene.isMap() ? scene.map().get("path") : scene;
        return new LevelConfig(
                name,
                file,
                Values.optional(level.get("class"), Values::located),
                Values.optional(level.get("fixedStepDuration"), LevelReader::seconds),
                scene.isPresent() ? new Located(values.path(scenePath), scenePath.position()) : null,
                Values.data(level.get("config")),
                Values.named(level.get("spawns"), spawn -> EntityDefinition.readMarked(spawn, values)),
                Values.named(level.get("entities"), entity -> EntityDefinition.readMarked(entity, values)),
                ObjectConfig.readAll(level.get("objects"), values),
                PhysicsConfig.read(level.get("physics"), values),
                level.get("preload").list().stream().map(values::pathOrNode).toList(),
                Values.optional(level.get("environment"), sky -> EnvironmentConfig.read(sky.map(), values)),
                Values.named(level.get("cameras"), camera -> CameraReader.read(camera, values)),
                Values.named(level.get("lights"), light -> LightConfig.read(light, values)),
                Values.named(level.get("sounds"), sound -> LevelSoundConfig.read(sound.map(), values)),
                Values.optional(level.get("postProcessing"), effects -> PostProcessingReader.read(effects.map())),
                GraphicsReader.clustering(level.get("clustering")),
                GraphicsReader.outlines(level.get("outlines")),
                Values.optional(level.get("shadows"), GraphicsReader::shadows),
                Values.optional(level.get("fog"), GraphicsReader::fog),
                Values.optional(level.get("background"), Values::color),
                Values.optional(level.get("antialias"), GraphicsReader::antialias),
                Values.optional(level.get("characterLOD"), GraphicsReader::characterDetail),
                Values.optional(
                        level.get("modelLOD"),
                        detail -> detail.map().get("enabled").flag(true)),
                Values.named(level.get("emitters"), emitter -> EmitterReader.read(emitter, values)),
                Values.named(level.get("spawnGroups"), group -> SpawnGroupConfig.read(group, values)),
                parts(file, level));
    }

    private static List<LevelPart> parts(Asset file, YamlMap level) {
        return ServiceLoader.load(LevelKeys.class, LevelKeys.class.getClassLoader()).stream()
                .sorted(Comparator.comparing(provider -> provider.type().getName()))
                .flatMap(provider -> provider.get().read(level, file).stream())
                .toList();
    }

    /** A fraction is taken too, since no decimal is exactly the 1/60 that code gives. */
    private static double seconds(YamlValue value) {
        Matcher fraction = FRACTION.matcher(value.isMap() || value.isList() ? "" : value.text());
        return fraction.matches()
                ? Range.STEP.accept(
                        value, Double.parseDouble(fraction.group(1)) / Double.parseDouble(fraction.group(2)))
                : Range.STEP.read(value);
    }
}
