package dev.colonnade.gameplay.story.internal;

import dev.colonnade.gameplay.internal.story.KitEvent;
import dev.colonnade.gameplay.internal.story.Listeners;
import dev.colonnade.gameplay.script.internal.ScriptIndex;
import dev.colonnade.gameplay.story.internal.config.Beat;
import dev.colonnade.gameplay.story.internal.config.StoryConfig;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.level.config.Located;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationService;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A game's beats, indexed for one simulation. */
final class Beats implements SimulationService {
    final Listeners<String> listeners = new Listeners<>();
    final List<Beat> timers;

    private final Map<String, Beat> byName = new HashMap<>();
    private final Set<String> selfGuarded = new HashSet<>();
    private final List<LevelConfig> levels;
    private String scene = "";

    Beats(StoryConfig plan, List<LevelConfig> levels) {
        this.levels = levels;
        timers = plan.beats().stream()
                .filter(beat -> Beats.isOn(beat, KitEvent.TIMER))
                .toList();
        for (Beat beat : plan.beats()) {
            byName.put(beat.name(), beat);
            Located subject = Beats.isOn(beat, KitEvent.TIMER) ? beat.id() : beat.subject();
            listeners.add(beat.event().value(), subject == null ? "" : subject.value(), beat.name());
        }
    }

    @Override
    public void open(Simulation simulation, boolean usedInSteps) {
        scene = simulation.name();
        ScriptIndex scripts = simulation.service(ScriptIndex.class);
        for (Beat beat : byName.values()) {
            Set<String> changed = new HashSet<>();
            scripts.untilWait(beat.actions().actions(), action -> changed.add(action.name()));
            if (beat.condition()
                    .comparisons()
                    .anyMatch(test -> changed.contains(test.fact().name()))) {
                selfGuarded.add(beat.name());
            }
        }
    }

    /** Null if a loaded game no longer has it. */
    @Nullable
    Beat named(String name) {
        return byName.get(name);
    }

    /** Whether its actions change what its condition reads. */
    boolean guardsItself(Beat beat) {
        return selfGuarded.contains(beat.name());
    }

    String scene() {
        return scene;
    }

    /** The simulation that runs between a game's levels is none. */
    boolean isScene() {
        return levels.isEmpty()
                || levels.stream().anyMatch(level -> level.name().equals(scene));
    }

    static boolean isOn(Beat beat, KitEvent happening) {
        return beat.event().value().equals(happening.event());
    }

    static boolean isOnArea(Beat beat) {
        return isOn(beat, KitEvent.AREA_ENTER) || isOn(beat, KitEvent.AREA_LEAVE);
    }
}
