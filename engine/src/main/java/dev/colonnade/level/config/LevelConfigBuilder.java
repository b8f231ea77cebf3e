package dev.colonnade.level.config;

import dev.colonnade.asset.SourcePosition;
import dev.colonnade.ecs.Json;
import dev.colonnade.mesh.Color;
import dev.colonnade.render.CharacterDetail;
import dev.colonnade.render.Clustering;
import dev.colonnade.render.Fog;
import dev.colonnade.render.Outline;
import dev.colonnade.render.PostProcessing;
import dev.colonnade.render.Shadows;
import dev.colonnade.yaml.YamlData;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Describes a level in code. Each method sets the level file's key of that name, or adds to it. Paths start at the asset root.
 *
 * {@snippet :
 * LevelConfig arena = LevelConfig.builder("arena")
 *         .scene("arena.glb")
 *         .spawn("player_start", EntityDefinition.of("Player").with("health", 80))
 *         .light("Sun", LightConfig.override().withIntensity(0.5f))
 *         .build();
 * }
 */
public final class LevelConfigBuilder {
    private final String name;
    private final Map<String, @Nullable Object> config = new LinkedHashMap<>();
    private final Map<String, EntityDefinition> spawns = new LinkedHashMap<>();
    private final Map<String, EntityDefinition> entities = new LinkedHashMap<>();
    private final List<String> preload = new ArrayList<>();
    private final Map<String, CameraConfig> cameras = new LinkedHashMap<>();
    private final Map<String, LightConfig> lights = new LinkedHashMap<>();
    private final Map<String, LevelSoundConfig> sounds = new LinkedHashMap<>();
    private final Map<String, EchoAreaConfig> echoAreas = new LinkedHashMap<>();
    private final Map<String, Outline> outlines = new LinkedHashMap<>();
    private final Map<String, EmitterConfig> emitters = new LinkedHashMap<>();
    private final Map<String, ObjectConfig> objects = new LinkedHashMap<>();
    private final Map<String, SpawnGroupConfig> spawnGroups = new LinkedHashMap<>();
    private final List<LevelPart> parts = new ArrayList<>();
    private @Nullable CharacterDetail characterDetail;
    private @Nullable Boolean generatesDetail;
    private @Nullable Located levelClass;
    private @Nullable Double fixedStepDuration;
    private @Nullable Located scene;
    private @Nullable PhysicsConfig physics;
    private @Nullable EnvironmentConfig environment;
    private @Nullable PostProcessing postProcessing;
    private @Nullable Clustering clustering;
    private @Nullable Shadows shadows;
    private @Nullable Fog fog;
    private @Nullable Color background;
    private @Nullable Integer antialias;

    LevelConfigBuilder(String name) {
        this.name = name;
    }

    /** Sets {@code class}: the name that a level class was registered under. */
    public LevelConfigBuilder levelClass(String registeredName) {
        levelClass = new Located(registeredName, SourcePosition.CODE);
        return this;
    }

    public LevelConfigBuilder fixedStepDuration(double seconds) {
        fixedStepDuration = seconds;
        return this;
    }

    public LevelConfigBuilder scene(String path) {
        scene = new Located(path, SourcePosition.CODE);
        return this;
    }

    /** Adds to the game's own data. The value is anything that {@link Json#of} takes. */
    public LevelConfigBuilder config(String key, @Nullable Object value) {
        config.put(key, Json.of(value));
        return this;
    }

    public LevelConfigBuilder spawn(String marker, EntityDefinition definition) {
        spawns.put(marker, definition);
        return this;
    }

    public LevelConfigBuilder entity(String marker, EntityDefinition definition) {
        entities.put(marker, definition);
        return this;
    }

    /** Adds an entity that needs no marker. */
    public LevelConfigBuilder object(String id, EntityDefinition definition, Place place) {
        objects.put(id, new ObjectConfig(definition.withId(id), place));
        return this;
    }

    public LevelConfigBuilder physics(PhysicsConfig settings) {
        physics = settings;
        return this;
    }

    public LevelConfigBuilder preload(String... paths) {
        preload.addAll(List.of(paths));
        return this;
    }

    public LevelConfigBuilder environment(EnvironmentConfig settings) {
        environment = settings;
        return this;
    }

    public LevelConfigBuilder camera(String key, CameraConfig camera) {
        cameras.put(key, camera);
        return this;
    }

    public LevelConfigBuilder light(String key, LightConfig light) {
        lights.put(key, light);
        return this;
    }

    public LevelConfigBuilder sound(String key, LevelSoundConfig sound) {
        sounds.put(key, sound);
        return this;
    }

    public LevelConfigBuilder echoArea(String key, EchoAreaConfig area) {
        echoAreas.put(key, area);
        return this;
    }

    public LevelConfigBuilder postProcessing(PostProcessing effects) {
        postProcessing = effects;
        return this;
    }

    public LevelConfigBuilder clustering(Clustering settings) {
        clustering = settings;
        return this;
    }

    public LevelConfigBuilder shadows(Shadows settings) {
        shadows = settings;
        return this;
    }

    public LevelConfigBuilder fog(Fog settings) {
        fog = settings;
        return this;
    }

    public LevelConfigBuilder background(Color color) {
        background = color;
        return this;
    }

    /** Sets the samples in a pixel: 1, 2, 4 or 8. */
    public LevelConfigBuilder antialias(int samples) {
        antialias = samples;
        return this;
    }

    /** Sets {@code characterLOD}. */
    public LevelConfigBuilder characterDetail(CharacterDetail settings) {
        characterDetail = settings;
        return this;
    }

    /** Sets {@code modelLOD}. */
    public LevelConfigBuilder generatesDetail(boolean enabled) {
        generatesDetail = enabled;
        return this;
    }

    public LevelConfigBuilder emitter(String key, EmitterConfig emitter) {
        emitters.put(key, emitter);
        return this;
    }

    public LevelConfigBuilder spawnGroup(String key, SpawnGroupConfig group) {
        spawnGroups.put(key, group);
        return this;
    }

    /** Adds what a kit's keys would. */
    public LevelConfigBuilder part(LevelPart part) {
        parts.add(part);
        return this;
    }

    public LevelConfigBuilder outline(String key, Outline layer) {
        outlines.put(key, layer);
        return this;
    }

    /**
     * The level as described so far.
     *
     * @throws IllegalArgumentException if the name is blank, or the step or the samples are out of range
     */
    public LevelConfig build() {
        YamlData data = config.isEmpty() ? YamlData.EMPTY : YamlData.of("config", Json.of(config));
        return new LevelDescription(
                name,
                Optional.empty(),
                Optional.ofNullable(levelClass),
                Optional.ofNullable(fixedStepDuration),
                Optional.ofNullable(scene),
                data,
                spawns,
                entities,
                objects,
                Optional.ofNullable(physics),
                preload,
                Optional.ofNullable(environment),
                cameras,
                lights,
                sounds,
                echoAreas,
                Optional.ofNullable(postProcessing),
                Optional.ofNullable(clustering),
                outlines,
                Optional.ofNullable(shadows),
                Optional.ofNullable(fog),
                Optional.ofNullable(background),
                Optional.ofNullable(antialias),
                Optional.ofNullable(characterDetail),
                Optional.ofNullable(generatesDetail),
                emitters,
                spawnGroups,
                parts);
    }
}
