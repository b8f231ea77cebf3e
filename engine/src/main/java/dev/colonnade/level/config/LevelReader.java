package dev.colonnade.level.config;

import dev.colonnade.asset.Asset;
import dev.colonnade.level.internal.read.Names;
import dev.colonnade.level.internal.read.Range;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The top-level keys of a level file. Each section is read by its own class. */
final class LevelReader {
    private static final Pattern FRACTION = Pattern.compile("(\\d{1,9}) *+/ *+(\\d{1,9})");

    private LevelReader() {}

    static LevelConfig read(Asset file, YamlMap level) {
        String name = Names.name(level.get("name"));
        YamlValue scene = level.get("scene");
        Values values = new Values(
                file, scene.isMap() && !scene.map().get("rightHanded").flag(true));
        YamlValue scenePath = scene.isMap() ? scene.map().get("path") : scene;
        return new LevelDescription(
                name,
                Optional.of(file),
                given(level.get("class"), Values::located),
                given(level.get("fixedStepDuration"), LevelReader::seconds),
                given(scene, _ -> new Located(values.path(scenePath), scenePath.position())),
                Values.data(level.get("config")),
                Values.named(level.get("spawns"), spawn -> EntityDefinition.readMarked(spawn, values)),
                Values.named(level.get("entities"), entity -> EntityDefinition.readMarked(entity, values)),
                ObjectConfig.readAll(level.get("objects"), values),
                Optional.ofNullable(PhysicsConfig.read(level.get("physics"), values)),
                level.get("preload").list().stream().map(values::pathOrNode).toList(),
                given(level.get("environment"), sky -> EnvironmentConfig.read(sky.map(), values)),
                Values.named(level.get("cameras"), camera -> CameraReader.read(camera, values)),
                Values.named(level.get("lights"), light -> LightConfig.read(light, values)),
                Values.named(level.get("sounds"), sound -> LevelSoundConfig.read(sound.map(), values)),
                Values.named(level.get("echoAreas"), area -> EchoAreaConfig.read(area.map(), values)),
                given(level.get("postProcessing"), effects -> PostProcessingReader.read(effects.map())),
                Optional.ofNullable(GraphicsReader.clustering(level.get("clustering"))),
                GraphicsReader.outlines(level.get("outlines")),
                given(level.get("shadows"), GraphicsReader::shadows),
                given(level.get("fog"), GraphicsReader::fog),
                given(level.get("background"), Values::color),
                given(level.get("antialias"), GraphicsReader::antialias),
                given(level.get("characterLOD"), GraphicsReader::characterDetail),
                given(
                        level.get("modelLOD"),
                        detail -> detail.map().get("enabled").flag(true)),
                Values.named(level.get("emitters"), emitter -> EmitterReader.read(emitter, values)),
                Values.named(level.get("spawnGroups"), group -> SpawnGroupConfig.read(group, values)),
                parts(file, level));
    }

    private static <T> Optional<T> given(YamlValue value, Function<YamlValue, T> reader) {
        return Optional.ofNullable(Values.optional(value, reader));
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
