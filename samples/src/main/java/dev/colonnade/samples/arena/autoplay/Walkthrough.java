package dev.colonnade.samples.arena.autoplay;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** What to do in each slot of the game's flow. After a slot's last task the bot waits for the next slot. */
final class Walkthrough {
    /** It is tried in each frame until it answers true. */
    record Task(String name, Predicate<Pilot> attempt) {}

    private static final Map<String, List<Task>> TASKS = Map.of(
            "title", List.of(choose("play")),
            "courtyard",
                    List.of(
                            go(5.2, 7.9),
                            new Task("break a crate", Pilot::smash),
                            go(8.5, 3.5),
                            go(8.5, -6.5),
                            go(8.5, 3),
                            go(5.3, 3),
                            go(5, -7.3),
                            go(1, -7.5),
                            new Task("open the menu", Pilot::openMenu),
                            choose("save"),
                            choose("resume"),
                            go(0, -15),
                            use("gate"),
                            go(0, -20.5)),
            "vault",
                    List.of(
                            go(0, -5),
                            go(0, -11),
                            go(0, -13),
                            go(-2.8, -11.6),
                            go(0, -17),
                            go(0, -20.5),
                            use("sunstone")),
            "end", List.of(choose("finish")));

    private Walkthrough() {}

    static List<Task> of(String slot) {
        return TASKS.getOrDefault(slot, List.of());
    }

    private static Task go(double x, double z) {
        return new Task("go to " + x + ", " + z, pilot -> pilot.goTo(x, z));
    }

    private static Task use(String object) {
        return new Task("use the " + object, pilot -> pilot.use(object));
    }

    private static Task choose(String button) {
        return new Task("press " + button, pilot -> pilot.choose(button));
    }
}
