package dev.colonnade.gameplay.dialogue;

import dev.colonnade.engine.EngineBuilder;
import dev.colonnade.gameplay.Playground;
import dev.colonnade.gameplay.TestGame;
import dev.colonnade.gameplay.character.Gaze;
import dev.colonnade.gameplay.ui.Hands;
import dev.colonnade.input.Key;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** A player who faces an elder, with a smith to one side, and the resource {@code trust}. */
final class Hamlet implements AutoCloseable {
    private static final String RESOURCES = "resources: {trust: {name: Trust}}\n";

    final Playground place;
    final TestGame game;
    final Hands hands;
    /** Each as its type and, of its payload, the node or the reason. */
    final List<String> events = new ArrayList<>();

    Hamlet(Path folder, String yaml, String... objects) {
        this(folder, yaml, _ -> {}, objects);
    }

    Hamlet(Path folder, String yaml, Consumer<EngineBuilder> settings, String... objects) {
        place = new Playground(
                folder,
                RESOURCES + yaml,
                settings,
                "elder: {entity: Npc, position: {x: 0, y: 0, z: -1.5}, config: {talk: {tree: elder}}}",
                "smith: {entity: Npc, position: {x: 8, y: 0, z: 0}}",
                String.join("\n", objects));
        game = place.game;
        hands = new Hands(game.engine);
        game.engine.bus().trace("dialogue:start", _ -> events.add("start"));
        game.engine
                .bus()
                .trace(
                        "dialogue:node",
                        event -> events.add(event.payload().get("node").asString()));
        game.engine
                .bus()
                .trace(
                        "dialogue:end",
                        event -> events.add(
                                event.payload().get("reason").asString().toUpperCase(Locale.ROOT)));
    }

    /** The key {@code dialogueTrees} with one tree, {@code elder}. */
    static String tree(String nodes) {
        return "dialogueTrees:\n  elder:\n    nodes:\n" + nodes.indent(6);
    }

    void talk() {
        game.press(Key.E, 1);
        place.frames(1);
    }

    void answer(int choice) {
        request(0, conversation().turn(), choice);
        place.frames(2);
    }

    void request(int player, int turn, int choice) {
        game.engine.bus().emitter(AnswerRequestEmitter.class).emit(player, turn, choice);
    }

    Conversation conversation() {
        return place.get(Conversation.class);
    }

    /** The source text of the line that is being said. */
    String said() {
        SpokenLine speech = place.simulation()
                .service(Dialogues.class)
                .line(conversation().speech())
                .orElseThrow();
        return speech.text().source();
    }

    long find(String id) {
        return place.simulation().find(id);
    }

    long gazeOf(String id) {
        return place.simulation().get(find(id), Gaze.class).conversation().entity();
    }

    @Override
    public void close() {
        place.close();
    }
}
