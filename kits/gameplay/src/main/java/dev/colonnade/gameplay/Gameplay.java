package dev.colonnade.gameplay;

import dev.colonnade.asset.AssetException;
import dev.colonnade.engine.Engine;
import dev.colonnade.engine.EngineBuilder;
import dev.colonnade.gameplay.achievement.Achievements;
import dev.colonnade.gameplay.achievement.internal.AchievementPaths;
import dev.colonnade.gameplay.achievement.internal.AchievementTracker;
import dev.colonnade.gameplay.achievement.internal.SlotGate;
import dev.colonnade.gameplay.achievement.internal.config.AchievementConfig;
import dev.colonnade.gameplay.character.ClipSounds;
import dev.colonnade.gameplay.character.internal.CharacterSetup;
import dev.colonnade.gameplay.character.internal.ClipSoundPlayer;
import dev.colonnade.gameplay.character.internal.config.CharacterConfig;
import dev.colonnade.gameplay.cinematic.Cinematics;
import dev.colonnade.gameplay.cinematic.internal.CinematicPlayer;
import dev.colonnade.gameplay.cinematic.internal.config.CinematicConfig;
import dev.colonnade.gameplay.combat.internal.Combat;
import dev.colonnade.gameplay.combat.internal.config.CombatConfig;
import dev.colonnade.gameplay.dialogue.internal.config.DialogueConfig;
import dev.colonnade.gameplay.dialogue.internal.widget.DialogueBox;
import dev.colonnade.gameplay.entity.PlayerCharacter;
import dev.colonnade.gameplay.entity.StatHolder;
import dev.colonnade.gameplay.flow.GameFlow;
import dev.colonnade.gameplay.flow.internal.FlowController;
import dev.colonnade.gameplay.flow.internal.config.FlowConfig;
import dev.colonnade.gameplay.flow.internal.config.FlowSlot;
import dev.colonnade.gameplay.ground.internal.GroundProbe;
import dev.colonnade.gameplay.ground.internal.GroundProperties;
import dev.colonnade.gameplay.hud.Hud;
import dev.colonnade.gameplay.hud.internal.DeclaredHud;
import dev.colonnade.gameplay.hud.internal.config.HudConfig;
import dev.colonnade.gameplay.interaction.internal.Interactions;
import dev.colonnade.gameplay.internal.config.GameLevels;
import dev.colonnade.gameplay.item.internal.Items;
import dev.colonnade.gameplay.item.internal.config.ItemCatalog;
import dev.colonnade.gameplay.item.internal.widget.ItemWidgets;
import dev.colonnade.gameplay.language.Languages;
import dev.colonnade.gameplay.language.internal.LanguageSwitch;
import dev.colonnade.gameplay.language.internal.config.LanguageConfig;
import dev.colonnade.gameplay.player.PlayerCamera;
import dev.colonnade.gameplay.player.PlayerProfile;
import dev.colonnade.gameplay.player.internal.ControlBindings;
import dev.colonnade.gameplay.player.internal.PlayerSetup;
import dev.colonnade.gameplay.player.internal.camera.FollowCamera;
import dev.colonnade.gameplay.player.internal.config.PlayerConfig;
import dev.colonnade.gameplay.quest.Quests;
import dev.colonnade.gameplay.quest.internal.WorldQuests;
import dev.colonnade.gameplay.quest.internal.widget.QuestWidgets;
import dev.colonnade.gameplay.script.ScriptRunner;
import dev.colonnade.gameplay.script.internal.ScriptDispatcher;
import dev.colonnade.gameplay.script.internal.ScriptIndex;
import dev.colonnade.gameplay.script.internal.config.ScriptConfig;
import dev.colonnade.gameplay.settings.Settings;
import dev.colonnade.gameplay.settings.internal.PlayerSettings;
import dev.colonnade.gameplay.sound.internal.SoundSetup;
import dev.colonnade.gameplay.sound.internal.config.AudioConfig;
import dev.colonnade.gameplay.stats.Surroundings;
import dev.colonnade.gameplay.stats.internal.StatPaths;
import dev.colonnade.gameplay.stats.internal.StatSetup;
import dev.colonnade.gameplay.stats.internal.config.StatConfig;
import dev.colonnade.gameplay.story.Story;
import dev.colonnade.gameplay.story.internal.CurrentStory;
import dev.colonnade.gameplay.story.internal.StoryPaths;
import dev.colonnade.gameplay.story.internal.WorldStory;
import dev.colonnade.gameplay.story.internal.config.StoryConfig;
import dev.colonnade.gameplay.ui.Ui;
import dev.colonnade.gameplay.vitals.internal.VitalsRules;
import dev.colonnade.simulation.SimulationBuilder;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Runs a game's {@link GameData} on an engine, to whose thread it belongs.
 *
 * {@snippet :
 * try (Engine engine = Engine.builder(Gameplay.addTo(Simulation.builder("quest"), data)).open()) {
 *     Gameplay game = Gameplay.start(engine, data);
 *     engine.run();
 * }
 * }
 */
public final class Gameplay {
    private final ScriptDispatcher scripts;
    private final ClipSounds clipSounds;
    private final FollowCamera camera;
    private final CinematicPlayer cinematics;
    private final Hud hud;
    private final Settings settings;
    private final Languages languages;
    private final FlowController flow;
    private final Achievements achievements;
    private final Story story;
    private final Supplier<Quests> quests;

    private Gameplay(Engine engine, GameData data) {
        ScriptConfig library = data.get(ScriptConfig.class);
        AudioConfig sounds = data.get(AudioConfig.class);
        FlowConfig slots = data.get(FlowConfig.class);
        PlayerConfig player = data.get(PlayerConfig.class);

        scripts = new ScriptDispatcher(engine, library);
        bindControls(engine, player, library);
        camera = new FollowCamera(engine, player.camera());
        startWorld(engine, data, camera);
        clipSounds = new ClipSoundPlayer(engine, data.get(CharacterConfig.class), sounds);
        cinematics = new CinematicPlayer(engine, data.get(CinematicConfig.class));
        camera.setDirector(cinematics::direct);
        scripts.holdHotkeysWhile(cinematics::isPlaying);

        Ui ui = new Ui(engine);
        settings = PlayerSettings.open(engine, ui);
        library.hotkeys().forEach(hotkey -> settings.keepBound(hotkey.name().value()));
        languages = new LanguageSwitch(engine, ui, settings, data.get(LanguageConfig.class));
        hud = new DeclaredHud(engine, ui, scripts, data.get(HudConfig.class), languages, settings);

        flow = new FlowController(engine, slots, scripts, cinematics, sounds, this::showWidgets);
        flow.translateWith(ui::translate);
        Stream.of(PlayerProfile.class, Surroundings.class, WorldStory.class, WorldQuests.class)
                .forEach(flow::carry);
        story = new CurrentStory(engine::simulation, data.get(StoryConfig.class));
        quests = () -> engine.simulation().service(Quests.class);
        achievements =
                new AchievementTracker(engine, ui, languages, data.get(AchievementConfig.class), slots, camera::player);
        SlotGate.install(engine, achievements, flow, scripts, ui);

        connectHud(engine, data);
        flow.start();
    }

    static void bindControls(Engine engine, PlayerConfig player, ScriptConfig library) {
        String file = player.inputBindings();
        ControlBindings.install(
                engine.input(), file == null ? null : engine.assets().roots().asset(file));
        Hotkeys.bind(engine, library);
    }

    static void startWorld(Engine engine, GameData data, PlayerCamera camera) {
        registerLevels(engine, data);
        engine.audio().ifPresent(audio -> SoundSetup.setVolumes(data.get(AudioConfig.class), audio));
        Interactions.start(engine, camera::player);
        Combat.start(engine, camera::player);
        Items.start(engine, data.get(ItemCatalog.class));
    }

    /** Gives the HUD the other parts' values and widgets, and makes it give way to cinematics and fades. */
    private void connectHud(Engine engine, GameData data) {
        hud.defineNumber("loading.progress", flow::loadingPercent);
        hud.define("loading.message", flow::loadingMessage);
        AchievementPaths.define(hud, achievements, languages, data.get(FlowConfig.class));
        showRules(engine, data, hud, story, languages);
        Ui ui = hud.ui();
        engine.onEveryFrame(_ -> {
            ui.setConcealed(cinematics.isPlaying() && !flow.isChanging());
            ui.setAcceptsInput(!flow.isChanging());
        });
        engine.onEveryFrame(new CursorCapture(engine, camera, ui));
    }

    /** Gives a HUD the values, widgets and notices of stats, the story, items, quests and dialogue. */
    static void showRules(Engine engine, GameData data, Hud hud, Story story, Languages languages) {
        StatPaths.define(engine, hud, data.get(StatConfig.class));
        StoryPaths.define(hud, story, data.get(StoryConfig.class));
        ItemWidgets.start(hud.context());
        QuestWidgets.showNotices(engine, hud, languages);
        if (!data.get(DialogueConfig.class).trees().isEmpty()) {
            DialogueBox.addTo(hud);
        }
    }

    /**
     * A copy of the builder with the kit's classes, and its systems after the game's. It is for an engine, which adds the scene,
     * physics and sound. The data's warnings are logged.
     *
     * @throws AssetException listing the errors that {@link GameData#check} finds
     */
    public static SimulationBuilder addTo(SimulationBuilder game, GameData data) {
        new GameCheck(data).requireRunnable();
        // Scripts come first, so that each action is carried out in the step in which it runs.
        SimulationBuilder builder = ScriptIndex.addTo(game, data.get(ScriptConfig.class));

        builder = PlayerSetup.addTo(GroundProbe.addTo(builder), data.get(PlayerConfig.class))
                .entityClasses(PlayerCharacter.class)
                .systems(PropGroundSystems.class);

        builder = Combat.addTo(Interactions.addTo(builder), data.get(CombatConfig.class));
        builder = ModelUrlMeshes.addTo(VitalsRules.addTo(builder));

        builder = CharacterSetup.addTo(builder, data.get(CharacterConfig.class));

        builder = Rules.addTo(builder, data);
        builder = FlowController.addTo(CinematicPlayer.addTo(builder, data.get(CinematicConfig.class)));

        return SoundSetup.addTo(builder, data.get(AudioConfig.class));
    }

    /** A copy of the builder with a game's stats and nothing else of the kit, for the entities that are {@link StatHolder}s. Its rules may read only the surroundings and traits. */
    public static SimulationBuilder addStatsTo(SimulationBuilder game, GameData data) {
        return StatSetup.addTo(game, data.get(StatConfig.class));
    }

    /** Gives an engine the game's levels, and the kit's properties of their nodes. {@link #start} does that too, so this is for a server. */
    public static void registerLevels(Engine engine, GameData data) {
        data.get(GameLevels.class).levels().forEach(engine.levels()::register);
        GroundProperties.register(engine.levels().propertyHandlers());
    }

    /** Turns sound on, with the kit's channels: {@code music}, {@code sfx}, {@code voice} and {@code ambient}. */
    public static EngineBuilder withSound(EngineBuilder engine) {
        return engine.audioChannels(AudioConfig.CHANNELS.toArray(String[]::new));
    }

    /** Sets up the input, the cameras and the HUD, and goes to the first slot. The engine's builder must come from {@link #addTo}. */
    public static Gameplay start(Engine engine, GameData data) {
        return new Gameplay(engine, data);
    }

    public Hud hud() {
        return hud;
    }

    public Settings settings() {
        return settings;
    }

    public Languages languages() {
        return languages;
    }

    public Story story() {
        return story;
    }

    /** Those of the current simulation, so ask again after a change of level or a load. */
    public Quests quests() {
        return quests.get();
    }

    public GameFlow flow() {
        return flow;
    }

    public Achievements achievements() {
        return achievements;
    }

    public Cinematics cinematics() {
        return cinematics;
    }

    /** The widgets of a slot that plays a sequence are its title cards, which the sequence does not conceal. */
    private void showWidgets(List<String> ids) {
        boolean areCards = flow.slot().map(FlowSlot::sequence).isPresent();
        hud.showOnly(ids);
        hud.ui().spare(areCards ? ids.stream().map(hud::widget).toList() : List.of());
    }

    public PlayerCamera camera() {
        return camera;
    }

    public ScriptRunner scripts() {
        return scripts;
    }

    public ClipSounds clipSounds() {
        return clipSounds;
    }
}
