package dev.colonnade.gameplay;

import dev.colonnade.asset.AssetException;
import dev.colonnade.engine.Engine;
import dev.colonnade.engine.EngineBuilder;
import dev.colonnade.gameplay.achievement.AchievementConfig;
import dev.colonnade.gameplay.achievement.Achievements;
import dev.colonnade.gameplay.achievement.widget.AchievementPaths;
import dev.colonnade.gameplay.camera.PlayerCamera;
import dev.colonnade.gameplay.character.CharacterConfig;
import dev.colonnade.gameplay.character.ClipSounds;
import dev.colonnade.gameplay.cinematic.CinematicConfig;
import dev.colonnade.gameplay.cinematic.Cinematics;
import dev.colonnade.gameplay.combat.Combat;
import dev.colonnade.gameplay.combat.CombatConfig;
import dev.colonnade.gameplay.data.GameLevels;
import dev.colonnade.gameplay.dialogue.DialogueConfig;
import dev.colonnade.gameplay.dialogue.widget.DialogueBox;
import dev.colonnade.gameplay.flow.FlowConfig;
import dev.colonnade.gameplay.flow.FlowSlot;
import dev.colonnade.gameplay.flow.GameFlow;
import dev.colonnade.gameplay.ground.Ground;
import dev.colonnade.gameplay.ground.GroundProperties;
import dev.colonnade.gameplay.hud.Hud;
import dev.colonnade.gameplay.hud.HudConfig;
import dev.colonnade.gameplay.interaction.Interactions;
import dev.colonnade.gameplay.item.ItemCatalog;
import dev.colonnade.gameplay.item.Items;
import dev.colonnade.gameplay.item.widget.ItemWidgets;
import dev.colonnade.gameplay.language.LanguageConfig;
import dev.colonnade.gameplay.language.Languages;
import dev.colonnade.gameplay.player.PlayerBindings;
import dev.colonnade.gameplay.player.PlayerConfig;
import dev.colonnade.gameplay.player.PlayerProfile;
import dev.colonnade.gameplay.quest.Quests;
import dev.colonnade.gameplay.quest.WorldQuests;
import dev.colonnade.gameplay.quest.widget.QuestWidgets;
import dev.colonnade.gameplay.script.ScriptConfig;
import dev.colonnade.gameplay.script.ScriptIndex;
import dev.colonnade.gameplay.script.ScriptRunner;
import dev.colonnade.gameplay.settings.Settings;
import dev.colonnade.gameplay.sound.AudioConfig;
import dev.colonnade.gameplay.stats.StatConfig;
import dev.colonnade.gameplay.stats.Surroundings;
import dev.colonnade.gameplay.stats.widget.StatPaths;
import dev.colonnade.gameplay.story.Story;
import dev.colonnade.gameplay.story.StoryConfig;
import dev.colonnade.gameplay.story.WorldStory;
import dev.colonnade.gameplay.story.widget.StoryPaths;
import dev.colonnade.gameplay.ui.Ui;
import dev.colonnade.gameplay.vitals.VitalsRules;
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
    private final ScriptRunner scripts;
    private final ClipSounds clipSounds;
    private final PlayerCamera camera;
    private final Cinematics cinematics;
    private final Hud hud;
    private final Settings settings;
    private final Languages languages;
    private final GameFlow flow;
    private final Achievements achievements;
    private final Story story;
    private final Supplier<Quests> quests;

    private Gameplay(Engine engine, GameData data) {
        ScriptConfig library = data.get(ScriptConfig.class);
        AudioConfig sounds = data.get(AudioConfig.class);
        FlowConfig slots = data.get(FlowConfig.class);
        PlayerConfig player = data.get(PlayerConfig.class);

        scripts = new ScriptRunner(engine, library);
        bindControls(engine, player, library);
        camera = new PlayerCamera(engine, player.camera());
        startWorld(engine, data, camera);
        clipSounds = new ClipSounds(engine, data.get(CharacterConfig.class), sounds);
        cinematics = new Cinematics(engine, data.get(CinematicConfig.class));
        camera.setDirector(cinematics::direct);
        scripts.holdHotkeysWhile(cinematics::isPlaying);

        Ui ui = new Ui(engine);
        settings = Settings.open(engine, ui);
        library.hotkeys().forEach(hotkey -> settings.keepBound(hotkey.name().value()));
        languages = new Languages(engine, ui, settings, data.get(LanguageConfig.class));
        hud = new Hud(engine, ui, scripts, data.get(HudConfig.class), languages, settings);

        flow = new GameFlow(engine, slots, scripts, cinematics, sounds, this::showWidgets);
        flow.translateWith(ui::translate);
        Stream.of(PlayerProfile.class, Surroundings.class, WorldStory.class, WorldQuests.class)
                .forEach(flow::carry);
        story = new Story(engine::simulation, data.get(StoryConfig.class));
        quests = () -> engine.simulation().service(Quests.class);
        achievements =
                new Achievements(engine, ui, languages, data.get(AchievementConfig.class), slots, camera::player);
        achievements.guard(flow, scripts);

        connectHud(engine, data);
        flow.start();
    }

    static void bindControls(Engine engine, PlayerConfig player, ScriptConfig library) {
        String file = player.inputBindings();
        PlayerBindings.install(
                engine.input(), file == null ? null : engine.assets().roots().asset(file));
        Hotkeys.bind(engine, library);
    }

    static void startWorld(Engine engine, GameData data, PlayerCamera camera) {
        data.get(GameLevels.class).levels().forEach(engine.levels()::register);
        GroundProperties.register(engine.levels().propertyHandlers());
        engine.audio().ifPresent(data.get(AudioConfig.class)::applyTo);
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
        data.requireRunnable();
        // Scripts come first, so that each action is carried out in the step in which it runs.
        SimulationBuilder builder = ScriptIndex.addTo(game, data.get(ScriptConfig.class));

        builder = data.get(PlayerConfig.class)
                .addTo(Ground.addTo(builder))
                .entityClasses(PlayerCharacter.class)
                .systems(PropGroundSystems.class);

        builder = Combat.addTo(Interactions.addTo(builder), data.get(CombatConfig.class));
        builder = ModelUrlMeshes.addTo(VitalsRules.addTo(builder));

        builder = data.get(CharacterConfig.class).addTo(builder);

        builder = Rules.addTo(builder, data);
        builder = GameFlow.addTo(Cinematics.addTo(builder, data.get(CinematicConfig.class)));

        return data.get(AudioConfig.class).addTo(builder);
    }

    /** Turns sound on, with the kit's {@linkplain AudioConfig#CHANNELS channels}. */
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
        boolean areCards = flow.current().map(FlowSlot::sequence).isPresent();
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
