package dev.colonnade.gameplay.flow.internal;

import static java.util.Objects.requireNonNull;

import dev.colonnade.ecs.Entities;
import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.cinematic.CinematicEndView;
import dev.colonnade.gameplay.cinematic.CinematicKind;
import dev.colonnade.gameplay.cinematic.Cinematics;
import dev.colonnade.gameplay.flow.FlowChange;
import dev.colonnade.gameplay.flow.GameFlow;
import dev.colonnade.gameplay.flow.ScreenType;
import dev.colonnade.gameplay.flow.SlotEnteredEmitter;
import dev.colonnade.gameplay.flow.SlotLeavingEmitter;
import dev.colonnade.gameplay.flow.internal.config.FlowConfig;
import dev.colonnade.gameplay.flow.internal.config.FlowSlot;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.RunActionsEmitter;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.script.internal.ScriptDispatcher;
import dev.colonnade.gameplay.sound.internal.config.AudioConfig;
import dev.colonnade.level.Level;
import dev.colonnade.level.config.Located;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.yaml.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Carries out the changes of slot, and takes up those that a load or a replay makes. */
public final class FlowController implements GameFlow {

    /** A change that is under way. */
    private record Leaving(FlowSlot to, String reason, long tick) {}

    private final Engine engine;
    private final FlowConfig config;
    private final ScriptDispatcher scripts;
    private final SlotPresenter staging;
    private final FadeScreen curtain;
    private final SlotTransition journey;
    private final FlowLog log = new FlowLog();
    private final FlowStateWatch state;

    private @Nullable FlowSlot current;
    private @Nullable Leaving leaving;
    private boolean isLoading;
    private @Nullable RuntimeException failedStart;

    /**
     * Sets up the flow of an engine whose builder comes from {@link #addTo}, and the verbs that steer it.
     *
     * @param widgets shows these top-level widgets and no others
     */
    public FlowController(
            Engine engine,
            FlowConfig config,
            ScriptDispatcher scripts,
            Cinematics cinematics,
            AudioConfig sounds,
            Consumer<List<String>> widgets) {
        this.engine = engine;
        this.config = config;
        this.scripts = scripts;
        staging = new SlotPresenter(engine, cinematics::setBackdrop, sounds, widgets);
        curtain = new FadeScreen(engine, config.loadingScreen() != null);
        journey = new SlotTransition(engine);
        state = new FlowStateWatch(engine);
        scripts.on(Verb.NEXT, action -> next(engine.simulation().find(action.object()), reasonOf(action)));
        scripts.on(Verb.GO_TO, this::goTo);
        scripts.on(Verb.RESTART, action -> restart(reasonOf(action)));
        scripts.holdHotkeysWhile(this::isChanging);
        new SessionActions(engine, scripts).install();
        engine.console().addCommand("flow", "Lists the last changes of slot", _ -> log.text());
        engine.bus().on(CinematicEndView.class, this::afterCinematic);
        engine.onEveryFrame(this::frame);
    }

    /** A copy of the builder whose simulations know their slot. */
    public static SimulationBuilder addTo(SimulationBuilder builder) {
        return builder.copy().systems(FlowSystems.class);
    }

    /** Starts to load the first slot, if there is any. Should that fail, the next frame throws the cause. */
    public void start() {
        Optional<FlowSlot> first = config.start() == null
                ? config.slots().stream().findFirst()
                : config.find(config.start().value());
        if (first.isPresent() && leave(first.get(), config.fadeSeconds(), "the game started")) {
            load();
        }
    }

    @Override
    public void carry(Class<? extends Record> resource) {
        journey.carry(resource);
    }

    /** Sets what the words of the loading screen pass through. */
    public void translateWith(UnaryOperator<String> translation) {
        curtain.translation = translation;
    }

    @Override
    public Optional<String> current() {
        return slot().map(FlowSlot::name);
    }

    /** The slot that the game is in. */
    public Optional<FlowSlot> slot() {
        return Optional.ofNullable(current);
    }

    @Override
    public boolean next(String reason) {
        return next(Entities.NONE, reason);
    }

    @Override
    public boolean next(long player, String reason) {
        return slot().flatMap(slot ->
                        Slots.exit(config, slot, engine.simulation(), player).or(() -> config.after(slot)))
                .filter(slot -> leave(slot, config.fadeSeconds(), reason))
                .isPresent();
    }

    @Override
    public Optional<String> exit() {
        return current().flatMap(slot -> exit(slot, Entities.NONE));
    }

    @Override
    public Optional<String> exit(String slot, long player) {
        return Slots.exit(config, require(slot), engine.simulation(), player).map(FlowSlot::name);
    }

    @Override
    public boolean restart(String reason) {
        return current != null && leave(current, config.fadeSeconds(), reason);
    }

    @Override
    public boolean goTo(String slot, String reason) {
        return goTo(slot, config.fadeSeconds(), reason);
    }

    @Override
    public boolean goTo(String slot, float fadeSeconds, String reason) {
        return leave(require(slot), fadeSeconds > 0 ? fadeSeconds : 0, reason);
    }

    private FlowSlot require(String slot) {
        return config.find(slot)
                .orElseThrow(() -> new IllegalArgumentException("Unknown slot '" + slot + "'. "
                        + Spelling.advice(
                                slot,
                                config.slots().stream().map(FlowSlot::name).toList())));
    }

    /** Like {@link #goTo(String, String)}, with the slot and the reason of an action. */
    public boolean goTo(GameAction action) {
        return goTo(action.name(), reasonOf(action));
    }

    @Override
    public boolean isChanging() {
        return leaving != null;
    }

    @Override
    public double fade() {
        return curtain.darkness();
    }

    @Override
    public int loadingPercent() {
        return curtain.percent();
    }

    @Override
    public String loadingMessage() {
        return curtain.message();
    }

    @Override
    public List<FlowChange> log() {
        return log.list();
    }

    private boolean leave(FlowSlot to, float fadeSeconds, String reason) {
        if (isChanging() || engine.isPlayingReplay()) {
            return false;
        }
        Leaving change = new Leaving(to, reason, engine.simulation().tick());
        engine.bus().subscriberEmitter(SlotLeavingEmitter.class).emit(currentName(), to.name(), reason);
        if (current != null && Slots.continues(to, current)) {
            enter(change);
            return true;
        }
        leaving = change;
        if (current != null) {
            state.write(FlowState.of(current, to.name()));
        }
        engine.pause();
        curtain.close(fadeSeconds);
        return true;
    }

    private void frame(double seconds) {
        RuntimeException failure = failedStart;
        if (failure != null) {
            failedStart = null;
            throw failure;
        }
        if (!isLoading && !config.slots().isEmpty() && state.hasChanged()) {
            follow();
        }
        curtain.advance(seconds);
        if (isChanging() && !isLoading && curtain.darkness() == 1) {
            load();
        }
    }

    private void load() {
        Leaving change = requireNonNull(leaving);
        isLoading = true;
        curtain.showLoading(curtain.translation.apply(change.to.label()));
        staging.showWidgets(config.loadingScreen() == null ? List.of() : List.of(config.loadingScreen()));
        // Closing a menu resumes the game.
        engine.pause();
        var _ = journey.go(current, change.to).whenComplete((_, failure) -> {
            if (!engine.isQuitRequested()) {
                arrive(change, failure instanceof CompletionException ? failure.getCause() : failure);
            }
        });
    }

    private void arrive(Leaving change, @Nullable Throwable failure) {
        endChange();
        if (failure == null) {
            enter(change);
            return;
        }
        note(change, String.valueOf(failure.getMessage()));
        if (current == null
                || (current.level() != null && engine.levels().current().isEmpty())) {
            failedStart = failure instanceof RuntimeException cause ? cause : new IllegalStateException(failure);
            return;
        }
        state.write(FlowState.of(current, ""));
        staging.show(current);
        String notice =
                curtain.translation.apply(change.to.label()) + " " + curtain.translation.apply("could not be loaded");
        scripts.run(Script.of(GameAction.of(Verb.NOTIFY).withValue(notice)));
    }

    private void enter(Leaving change) {
        FlowSlot slot = change.to;
        note(change, null);
        current = slot;
        state.write(FlowState.of(slot, ""));
        staging.show(slot);
        engine.bus().emitter(SlotEnteredEmitter.class).emit(slot.name(), slot.screenType());
        List<GameAction> actions = new ArrayList<>();
        if (slot.sequence() != null) {
            actions.add(GameAction.of(Verb.PLAY_SEQUENCE, slot.sequence().value()));
        }
        actions.addAll(slot.onEnter().actions());
        if (!actions.isEmpty()) {
            engine.bus().emitter(RunActionsEmitter.class).emit(actions, Entities.NONE, Entities.NONE);
        }
    }

    /** Takes up a simulation or a state that the flow did not make: a load, a replay, a reload or the game's own transition. */
    private void follow() {
        endChange();
        FlowState found = state.accept();
        String level = engine.levels().current().map(Level::name).orElse(null);
        FlowSlot saved = config.find(found.slot()).orElse(null);
        if (saved != null) {
            note(
                    new Leaving(
                            saved,
                            "a saved state was loaded",
                            engine.simulation().tick()),
                    null);
            current = saved;
            staging.show(saved);
            config.find(found.leavingTo())
                    .ifPresent(to -> leave(to, config.fadeSeconds(), "the saved game was leaving"));
        } else if (level != null && !engine.isPlayingReplay()) {
            Stream.concat(
                            slot().stream(),
                            config.slots().stream().filter(slot -> slot.screenType() == ScreenType.LEVEL))
                    .filter(slot -> level.equals(Slots.levelOf(slot)))
                    .findFirst()
                    .ifPresent(slot -> enter(new Leaving(
                            slot,
                            "the level '" + level + "' was started",
                            engine.simulation().tick())));
        }
    }

    private void afterCinematic(CinematicEndView end) {
        Located sequence = current == null ? null : current.sequence();
        if (sequence != null && end.kind() == CinematicKind.SEQUENCE && end.id().equals(sequence.value())) {
            next("the cinematic ended: " + Spelling.of(end.reason()));
        }
    }

    private void endChange() {
        if (isChanging()) {
            leaving = null;
            isLoading = false;
            curtain.open();
            engine.resume();
        }
    }

    private void note(Leaving change, @Nullable String error) {

        log.add(new FlowChange(currentName(), change.to.name(), change.reason, change.tick, error));
    }

    private String currentName() {
        return current == null ? "" : current.name();
    }

    private static String reasonOf(GameAction action) {
        return action.value().isEmpty() ? "the action '" + Spelling.of(action.verb()) + "'" : action.value();
    }
}
