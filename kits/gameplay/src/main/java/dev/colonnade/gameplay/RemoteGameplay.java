package dev.colonnade.gameplay;

import dev.colonnade.ecs.Entities;
import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.character.internal.ClipSoundPlayer;
import dev.colonnade.gameplay.character.internal.config.CharacterConfig;
import dev.colonnade.gameplay.dialogue.AnswerRequestView;
import dev.colonnade.gameplay.dialogue.DialogueEvents;
import dev.colonnade.gameplay.flow.ScreenType;
import dev.colonnade.gameplay.flow.internal.SlotPresenter;
import dev.colonnade.gameplay.flow.internal.config.FlowConfig;
import dev.colonnade.gameplay.flow.internal.config.FlowSlot;
import dev.colonnade.gameplay.hud.Hud;
import dev.colonnade.gameplay.hud.internal.DeclaredHud;
import dev.colonnade.gameplay.hud.internal.config.HudConfig;
import dev.colonnade.gameplay.interaction.ClickRequestView;
import dev.colonnade.gameplay.interaction.InteractionEvents;
import dev.colonnade.gameplay.internal.remote.Relay;
import dev.colonnade.gameplay.item.ItemEvents;
import dev.colonnade.gameplay.item.ItemRequestView;
import dev.colonnade.gameplay.language.Languages;
import dev.colonnade.gameplay.language.internal.LanguageSwitch;
import dev.colonnade.gameplay.language.internal.config.LanguageConfig;
import dev.colonnade.gameplay.player.PlayerCamera;
import dev.colonnade.gameplay.player.internal.PlayerReplicas;
import dev.colonnade.gameplay.player.internal.camera.FollowCamera;
import dev.colonnade.gameplay.player.internal.config.PlayerConfig;
import dev.colonnade.gameplay.script.RunActionsView;
import dev.colonnade.gameplay.script.ScriptEvents;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.script.internal.ScriptDispatcher;
import dev.colonnade.gameplay.script.internal.config.ScriptConfig;
import dev.colonnade.gameplay.settings.Settings;
import dev.colonnade.gameplay.settings.internal.PlayerSettings;
import dev.colonnade.gameplay.sound.internal.config.AudioConfig;
import dev.colonnade.gameplay.story.internal.CurrentStory;
import dev.colonnade.gameplay.story.internal.config.StoryConfig;
import dev.colonnade.gameplay.ui.Ui;
import dev.colonnade.simulation.SimulationBuilder;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/**
 * Shows a game that is decided elsewhere, on an engine to whose thread it belongs. The camera, the HUD, the menus and the sounds follow
 * the replicas and the events that {@link Replication} lists. There is no flow, no save and no achievement, and no menu pauses.
 *
 * <p>The controls are those of the input router's player 0, whatever the avatar's index is. The game reads and sends them.
 */
public final class RemoteGameplay {
    private final List<FlowSlot> slots;
    private final SlotPresenter staging;
    private final PlayerCamera camera;
    private final Settings settings;
    private final Languages languages;
    private final Hud hud;

    private RemoteGameplay(Engine engine, GameData data, LongSupplier avatar, Consumer<Record> requests) {
        ScriptConfig library = data.get(ScriptConfig.class);
        AudioConfig sounds = data.get(AudioConfig.class);
        PlayerConfig player = data.get(PlayerConfig.class);
        slots = data.get(FlowConfig.class).slots();
        ScriptDispatcher scripts = new ScriptDispatcher(engine, library);
        scripts.setRemote(true);
        scripts.on(Verb.QUIT, _ -> engine.quit());
        Gameplay.bindControls(engine, player, library);
        engine.onEveryFrame(_ -> PlayerReplicas.markOwn(engine.simulation(), avatar.getAsLong()));
        camera = new FollowCamera(engine, player.camera());
        camera.follow(avatar);
        Gameplay.startWorld(engine, data, camera);
        var _ = new ClipSoundPlayer(engine, data.get(CharacterConfig.class), sounds);

        Ui ui = new Ui(engine);
        ui.setMayPause(false);
        settings = PlayerSettings.open(engine, ui);
        library.hotkeys().forEach(hotkey -> settings.keepBound(hotkey.name().value()));
        languages = new LanguageSwitch(engine, ui, settings, data.get(LanguageConfig.class));
        hud = new DeclaredHud(engine, ui, scripts, data.get(HudConfig.class), languages, settings);
        hud.follow(avatar);
        Gameplay.showRules(
                engine, data, hud, new CurrentStory(engine::simulation, data.get(StoryConfig.class)), languages);
        engine.onEveryFrame(new CursorCapture(engine, camera, ui));

        staging = new SlotPresenter(engine, _ -> {}, sounds, hud::showOnly);
        engine.onBind(next -> engine.execute(() -> stage(next.name())));
        engine.bus().on(AnswerRequestView.class, request -> requests.accept(request.get()));
        engine.bus().on(ItemRequestView.class, request -> requests.accept(request.get()));
        engine.bus().on(ClickRequestView.class, request -> requests.accept(request.get()));
        engine.bus().on(RunActionsView.class, request -> requests.accept(request.get()));
    }

    /** A copy of a builder from {@link Gameplay#addTo}, for the simulations that hold a client's replicas. */
    public static SimulationBuilder addTo(SimulationBuilder builder) {
        return Relay.addToReplicas(PlayerReplicas.addTo(builder));
    }

    /** The names of the kit's systems that must run among the replicas, where all its others must not. They decide nothing. */
    public static String[] systems() {
        return new String[] {
            "ReplicaSystems", "PlayerReplicas", "SoundActions", "AttackSystems.sound", "ImpactSystems.burst"
        };
    }

    /**
     * Sets up the input, the camera and the HUD. The game then makes each of the server's levels current, built for a restore, and gets
     * the widgets and the music of the first slot that plays that level.
     *
     * @param avatar gives the player's replica in the engine's simulation, or {@link Entities#NONE}
     * @param requests takes what the player asks for, to send on: an {@link DialogueEvents.AnswerRequest}, an
     *     {@link ItemEvents.ItemRequest}, an {@link InteractionEvents.ClickRequest}, or as {@link ScriptEvents.RunActions} what a
     *     widget or a hotkey would do to the game
     */
    public static RemoteGameplay start(Engine engine, GameData data, LongSupplier avatar, Consumer<Record> requests) {
        return new RemoteGameplay(engine, data, avatar, requests);
    }

    public Hud hud() {
        return hud;
    }

    public PlayerCamera camera() {
        return camera;
    }

    public Settings settings() {
        return settings;
    }

    public Languages languages() {
        return languages;
    }

    private void stage(String level) {
        slots.stream()
                .filter(slot -> slot.screenType() == ScreenType.LEVEL
                        && slot.level() != null
                        && slot.level().value().equals(level))
                .findFirst()
                .ifPresent(staging::show);
    }
}
