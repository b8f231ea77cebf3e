package dev.colonnade.gameplay.achievement;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Json;
import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.flow.FlowConfig;
import dev.colonnade.gameplay.flow.FlowSlot;
import dev.colonnade.gameplay.flow.GameFlow;
import dev.colonnade.gameplay.flow.SlotLeavingView;
import dev.colonnade.gameplay.language.Languages;
import dev.colonnade.gameplay.script.ScriptRunner;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.ui.Notice;
import dev.colonnade.gameplay.ui.Ui;
import dev.colonnade.yaml.Spelling;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongSupplier;

/**
 * The achievements and the profile of the user at this machine. The profile is saved at each unlock and, if it has changed, when a slot
 * is left and when the engine closes. It belongs to the engine's thread.
 */
public final class Achievements {
    /**
     * How far the player is with one.
     *
     * @param progress from 0 to its count
     */
    public record Standing(Achievement achievement, boolean isUnlocked, double progress) {}

    private final Engine engine;
    private final Ui ui;
    private final Languages languages;
    private final FlowConfig flow;
    private final Map<String, Achievement> byId = new LinkedHashMap<>();
    private final ProfileFile file;
    private UserProfile profile;
    private UserProfile saved;

    /** Reads the profile in the engine's user folder, and starts counting for the entity that {@code player} gives. */
    public Achievements(
            Engine engine, Ui ui, Languages languages, AchievementConfig plan, FlowConfig flow, LongSupplier player) {
        this.engine = engine;
        this.ui = ui;
        this.languages = languages;
        this.flow = flow;
        plan.achievements().forEach(achievement -> byId.put(achievement.name(), achievement));
        file = new ProfileFile(
                engine.userFolder(),
                text -> ui.notify(Notice.of(ui.translate(text))
                        .withType(Notice.Type.WARNING)
                        .lasting(5)));
        profile = file.read();
        saved = profile;
        engine.bus().on(AchievementCountedView.class, counted -> {
            if (counted.player() == player.getAsLong() || counted.player() == Entities.NONE) {
                advance(require(counted.achievement()), counted.amount());
            }
        });
        engine.bus().on(SlotLeavingView.class, _ -> saveChanges());
        engine.onTeardown(this::saveChanges);
        // An update may have lowered a count to what the player has reached.
        plan.achievements().stream()
                .filter(each -> profile.progress().containsKey(each.name()))
                .forEach(each -> advance(each, 0));
    }

    /** Has the verb {@code goTo} refuse, with a notice, the slots that are not {@linkplain #slotUnlocked unlocked}. */
    public void guard(GameFlow game, ScriptRunner scripts) {
        SlotGate gate = new SlotGate(this, game, ui);
        scripts.on(Verb.GO_TO, gate::knock);
        engine.onEveryFrame(_ -> gate.decide());
    }

    /** All of them, hidden ones too, in the game's order. */
    public List<Standing> list() {
        return byId.values().stream()
                .map(each -> isUnlocked(each.name())
                        ? new Standing(each, true, each.count())
                        : new Standing(
                                each,
                                false,
                                Math.min(each.count(), profile.progress().getOrDefault(each.name(), 0.0))))
                .toList();
    }

    /** Throws {@link IllegalArgumentException} for an unknown ID. */
    public boolean isUnlocked(String id) {
        return profile.unlocked().containsKey(require(id).name());
    }

    /** Gives one that the game's code judges, unless a replay is open. Throws {@link IllegalArgumentException} for an unknown ID. */
    public void unlock(String id) {
        advance(require(id), Double.POSITIVE_INFINITY);
    }

    /**
     * Whether no achievement unlocks a slot, or the player has one of those that do.
     *
     * @throws IllegalArgumentException if no slot has that ID or label
     */
    public boolean slotUnlocked(String slot) {
        Optional<FlowSlot> wanted = flow.find(slot);
        if (wanted.isEmpty()) {
            throw new IllegalArgumentException("Unknown slot '" + slot + "'. "
                    + Spelling.advice(
                            slot, flow.slots().stream().map(FlowSlot::name).toList()));
        }
        List<Achievement> keys = byId.values().stream()
                .filter(each -> each.unlocks().stream()
                        .anyMatch(name -> flow.find(name.value()).equals(wanted)))
                .toList();
        return keys.isEmpty() || keys.stream().anyMatch(key -> isUnlocked(key.name()));
    }

    /** The profile as it is now, which is another object after each change. */
    public UserProfile profile() {
        return profile;
    }

    /**
     * Keeps a value of the game's own, or with {@link Json#NULL} drops it. It does nothing while a replay is open.
     *
     * @throws IllegalArgumentException if the profile would take more than 4 MiB
     */
    public void setValue(String key, Json value) {
        UserProfile changed = profile.withValue(key, value);
        var _ = ProfileFile.textOf(changed);
        if (!isReplaying()) {
            change(changed);
        }
    }

    /** Writes the profile now, and returns whether that worked. If not, the log and the player have been told. */
    public boolean save() {
        boolean written = file.write(profile);
        saved = written ? profile : saved;
        return written;
    }

    /** Empties the profile, and saves it as {@link #save} does. */
    public boolean reset() {
        change(UserProfile.EMPTY);
        return save();
    }

    private void advance(Achievement achievement, double amount) {
        String id = achievement.name();
        if (isReplaying() || isUnlocked(id)) {
            return;
        }
        double progress = profile.progress().getOrDefault(id, 0.0) + amount;
        if (progress < achievement.count()) {
            change(profile.withProgress(id, progress));
            return;
        }
        change(profile.withUnlocked(id, Instant.now().truncatedTo(ChronoUnit.SECONDS)));
        save();
        String words = ui.translate("Achievement unlocked") + ": " + languages.text(achievement.title());
        ui.notify(Notice.of(words).withType(Notice.Type.SUCCESS).lasting(5));
        engine.bus().subscriberEmitter(AchievementUnlockedEmitter.class).emit(id);
    }

    private void change(UserProfile changed) {
        if (!changed.equals(profile)) {
            profile = changed;
            engine.bus().subscriberEmitter(ProfileChangedEmitter.class).emit();
        }
    }

    private void saveChanges() {
        if (!profile.equals(saved)) {
            save();
        }
    }

    private boolean isReplaying() {
        return engine.levels().isHeld();
    }

    private Achievement require(String id) {
        Achievement found = byId.get(id);
        if (found == null) {
            throw new IllegalArgumentException(
                    "Unknown achievement '" + id + "'. " + Spelling.advice(id, byId.keySet()));
        }
        return found;
    }
}
