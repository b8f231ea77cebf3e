package dev.colonnade.gameplay.achievement.internal;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Json;
import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.achievement.AchievementUnlockedEmitter;
import dev.colonnade.gameplay.achievement.Achievements;
import dev.colonnade.gameplay.achievement.ProfileChangedEmitter;
import dev.colonnade.gameplay.achievement.UserProfile;
import dev.colonnade.gameplay.achievement.internal.config.Achievement;
import dev.colonnade.gameplay.achievement.internal.config.AchievementConfig;
import dev.colonnade.gameplay.condition.internal.Conditions;
import dev.colonnade.gameplay.flow.SlotLeavingView;
import dev.colonnade.gameplay.flow.internal.config.FlowConfig;
import dev.colonnade.gameplay.flow.internal.config.FlowSlot;
import dev.colonnade.gameplay.language.Languages;
import dev.colonnade.gameplay.ui.Notice;
import dev.colonnade.gameplay.ui.Ui;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.yaml.Spelling;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongSupplier;

/** Counts towards achievements, and keeps the profile that holds them. */
public final class AchievementTracker implements Achievements {

    private final Engine engine;
    private final Ui ui;
    private final Languages languages;
    private final FlowConfig flow;
    private final Map<String, Achievement> byId = new LinkedHashMap<>();
    private final ProfileFile file;
    private UserProfile profile;
    private UserProfile saved;

    /** Reads the profile in the engine's user folder, and starts counting for the entity that {@code player} gives. */
    public AchievementTracker(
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
                        .withSeconds(5)));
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

    @Override
    public List<Standing> list() {
        return byId.values().stream()
                .<Standing>map(each -> isUnlocked(each.name())
                        ? new AchievementStanding(each, true, each.count())
                        : new AchievementStanding(
                                each,
                                false,
                                Math.min(each.count(), profile.progress().getOrDefault(each.name(), 0.0))))
                .toList();
    }

    @Override
    public boolean isUnlocked(String id) {
        return profile.unlocked().containsKey(require(id).name());
    }

    @Override
    public void unlock(String id) {
        advance(require(id), Double.POSITIVE_INFINITY);
    }

    @Override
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

    @Override
    public UserProfile profile() {
        return profile;
    }

    @Override
    public void setValue(String key, Json value) {
        UserProfile changed = ProfileEdits.withValue(profile, key, value);
        var _ = ProfileFile.textOf(changed);
        if (!isReplaying()) {
            change(changed);
        }
    }

    @Override
    public boolean save() {
        boolean written = file.write(profile);
        saved = written ? profile : saved;
        return written;
    }

    @Override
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
            change(ProfileEdits.withProgress(profile, id, progress));
            return;
        }
        change(ProfileEdits.withUnlocked(profile, id, Instant.now().truncatedTo(ChronoUnit.SECONDS)));
        save();
        String words = ui.translate("Achievement unlocked") + ": " + languages.text(achievement.title());
        ui.notify(Notice.of(words).withType(Notice.Type.SUCCESS).withSeconds(5));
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
        return engine.isPlayingReplay();
    }

    private Achievement require(String id) {
        Achievement found = byId.get(id);
        if (found == null) {
            throw new IllegalArgumentException(
                    "Unknown achievement '" + id + "'. " + Spelling.advice(id, byId.keySet()));
        }
        return found;
    }

    /** A copy of the builder whose simulations tell of the events that count. They need {@link Conditions}. */
    public static SimulationBuilder addTo(SimulationBuilder game, AchievementConfig config) {
        return config.achievements().isEmpty()
                ? game.copy()
                : game.copy()
                        .service(AchievementSystems.Listeners.class, AchievementSystems.Listeners.of(config))
                        .systems(AchievementSystems.class);
    }
}
