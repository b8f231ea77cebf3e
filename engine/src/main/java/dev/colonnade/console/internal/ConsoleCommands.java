package dev.colonnade.console.internal;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Json;
import dev.colonnade.observe.EntityState;
import dev.colonnade.physics.debug.ColliderDebug;
import dev.colonnade.physics.debug.DebugCollider;
import dev.colonnade.yaml.Spelling;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** The console's language: a line in, an answer out. */
final class ConsoleCommands {
    private static final int MAX_LISTED = 100;
    private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d{1,2})?");

    private record Command(String usage, String help, Function<Arguments, String> action) {}

    private final CommandConsole console;
    private final ConsoleTarget target;
    private final Map<String, Command> commands = new LinkedHashMap<>();

    ConsoleCommands(CommandConsole console, ConsoleTarget target) {
        this.console = console;
        this.target = target;
        add("list", "[CLASS] [#TAG]", "Lists entities", arguments -> listing(select(arguments), ConsoleText::brief));
        add("show", "ID | [CLASS] [#TAG]", "Shows their state", this::show);
        add("spawn", "CLASS [JSON]", "Spawns an entity with some of its state", this::spawn);
        addOrder(
                "despawn",
                "ID",
                "Despawns an entity and its children",
                arguments -> console.despawn(arguments.lastWord("an ID")));
        addOrder("set", "ID FIELD VALUE", "Writes a field, such as health or position.x", this::set);
        addVector("position", "Moves an entity", (id, v) -> console.setPosition(id, v[0], v[1], v[2]));
        addVector("rotation", "Turns it, in radians", (id, v) -> console.setRotation(id, v[0], v[1], v[2]));
        addVector("scale", "Stretches it", (id, v) -> console.setScale(id, v[0], v[1], v[2]));
        addOrder("showCollider", "ID [PART | JSON]", "Draws an entity's collider", this::showCollider);
        addOrder(
                "hideCollider",
                "ID",
                "Draws it no more",
                arguments -> colliders().hideCollider(console.entity(arguments.lastWord("an ID"))));
        addOrder(
                "colliders",
                "on | off",
                "Draws all colliders, with the level's",
                arguments -> colliders().setShowingAll(isOn(arguments)));
        addOrder(
                "figures",
                "on | off",
                "Shows the frame figures",
                arguments -> target.figures().setShown(isOn(arguments)));
        addPlain("pause", "Stops the steps", console::pause);
        addPlain("resume", "Starts them again", console::resume);
        add("step", "[COUNT]", "Pauses, and runs steps", this::step);
        addOrder(
                "slow",
                "FACTOR",
                "Sets the time scale; 1 is normal",
                arguments -> console.slow(arguments.numbers(1)[0]));
        addOrder(
                "logEvents",
                "PATTERN",
                "Prints the events that match",
                arguments -> console.logEvents(arguments.lastWord("an event type or a pattern such as \"level:*\"")));
        addPlain("stopLogging", "Prints no more events", console::stopLogging);
        add("times", "", "Shows each system's time a step since the last call", this::times);
        addPlain("quit", "Ends the game", target::quit);
        add("help", "", "Shows this list", _ -> help());
    }

    void add(String name, String usage, String help, Function<Arguments, String> action) {
        if (!name.matches("[^\\s\"]+")) {
            throw new IllegalArgumentException("A command's name is one word, not '" + name + "'.");
        }
        if (commands.putIfAbsent(name, new Command((name + " " + usage).strip(), help, action)) != null) {
            throw new IllegalArgumentException("The console has a command '" + name + "' already.");
        }
    }

    String execute(String line) {
        Arguments arguments = new Arguments(line);
        if (arguments.isEmpty()) {
            return "";
        }
        String usage = "";
        try {
            String name = arguments.word("a command");
            Command command = commands.get(name);
            if (command == null) {
                return "error: There is no command '" + name + "'. " + Spelling.advice(name, commands.keySet());
            }
            usage = command.usage();
            return command.action().apply(arguments);
        } catch (Arguments.UsageException e) {
            return "error: " + e.getMessage() + " Usage: " + usage;
        } catch (RuntimeException e) {
            return "error: " + Objects.requireNonNullElse(e.getMessage(), e.toString());
        }
    }

    private void addOrder(String name, String usage, String help, Consumer<Arguments> action) {
        add(name, usage, help, arguments -> {
            action.accept(arguments);
            return "ok";
        });
    }

    private void addPlain(String name, String help, Runnable action) {
        addOrder(name, "", help, arguments -> {
            arguments.end();
            action.run();
        });
    }

    private void addVector(String name, String help, BiConsumer<String, float[]> action) {
        addOrder(name, "ID X Y Z", help, arguments -> action.accept(arguments.word("an ID"), arguments.numbers(3)));
    }

    private long[] select(Arguments arguments) {
        if (arguments.skip("#")) {
            return console.select(null, arguments.lastWord("a tag"));
        }
        return select(arguments.isEmpty() ? null : arguments.word("a class"), arguments);
    }

    private long[] select(@Nullable String className, Arguments arguments) {
        String tag = arguments.skip("#") ? arguments.word("a tag") : null;
        arguments.end();
        return console.select(className, tag);
    }

    private String show(Arguments arguments) {
        if (arguments.skip("#")) {
            return listing(console.select(null, arguments.lastWord("a tag")), ConsoleText::full);
        }
        String word = arguments.word("an ID, a class or a tag");
        if (target.simulation().find(word) == Entities.NONE) {
            Set<String> classes = target.simulation().entityClasses().keySet();
            if (!classes.contains(word)) {
                throw new IllegalArgumentException("No entity has the ID '" + word + "', and no class that name. "
                        + Spelling.advice(word, classes));
            }
            return listing(select(word, arguments), ConsoleText::full);
        }
        arguments.end();
        return ConsoleText.full(console.show(word));
    }

    private String listing(long[] entities, Function<EntityState, String> line) {
        String count = entities.length == 1 ? "1 entity" : entities.length + " entities";
        return LongStream.of(entities)
                        .limit(MAX_LISTED)
                        .mapToObj(entity -> line.apply(EntityState.of(target.simulation(), entity)) + "\n")
                        .collect(Collectors.joining())
                + (entities.length > MAX_LISTED ? "The first " + MAX_LISTED + " of " + count : count);
    }

    private String spawn(Arguments arguments) {
        String className = arguments.word("a class");
        return ConsoleText.word(console.spawn(
                className,
                arguments.isEmpty() ? Map.of() : Json.parse(arguments.rest()).asMap()));
    }

    /** Text needs no quotes, unless it starts as a JSON string, list or object does. */
    private void set(Arguments arguments) {
        String id = arguments.word("an ID");
        String path = arguments.word("a field");
        if (arguments.isEmpty()) {
            throw new Arguments.UsageException("It needs a value.");
        }
        String value = arguments.rest();
        if (value.equals("null") || "\"[{".indexOf(value.charAt(0)) >= 0) {
            console.set(id, path, Json.parse(value));
        } else if (value.equals("true") || value.equals("false")) {
            setOrAsText(id, path, Json.parse(value), value);
        } else if (NUMBER.matcher(value).matches()) {
            setOrAsText(id, path, Json.parse(new BigDecimal(value).toPlainString()), value);
        } else {
            console.set(id, path, value);
        }
    }

    /** A field that holds text gets {@code 007} as it was typed. */
    private void setOrAsText(String id, String path, Json value, String typed) {
        try {
            console.set(id, path, value);
        } catch (IllegalArgumentException refusal) {
            try {
                console.set(id, path, typed);
            } catch (IllegalArgumentException _) {
                throw refusal;
            }
        }
    }

    private void showCollider(Arguments arguments) {
        long entity = console.entity(arguments.word("an ID"));
        String how = arguments.isEmpty() ? "true" : arguments.rest();
        DebugCollider.read(how.matches("(?s)true|false|[\"{].*") ? Json.parse(how) : Json.of(how))
                .ifPresentOrElse(
                        chosen -> colliders().showCollider(entity, chosen),
                        () -> colliders().hideCollider(entity));
    }

    private static boolean isOn(Arguments arguments) {
        String word = arguments.lastWord("on or off");
        if (!word.matches("on|off")) {
            throw new Arguments.UsageException("'" + word + "' is neither on nor off.");
        }
        return word.equals("on");
    }

    private ColliderDebug colliders() {
        return target.simulation().service(ColliderDebug.class);
    }

    private String step(Arguments arguments) {
        String count = arguments.isEmpty() ? "1" : arguments.lastWord("a count");
        if (!count.matches("\\d{1,9}")) {
            throw new Arguments.UsageException("'" + count + "' is not a count of steps.");
        }
        console.step(Integer.parseInt(count));
        return "tick " + target.simulation().tick() + (target.simulation().isReady() ? "" : ", waiting for input");
    }

    private String times(Arguments arguments) {
        arguments.end();
        Map<String, Duration> times = console.systemTimes();
        return times.isEmpty() ? "Measuring from now on. Ask again after some steps." : ConsoleText.of(times);
    }

    private String help() {
        return commands.values().stream()
                .map(command -> "%-28s %s".formatted(command.usage(), command.help()))
                .collect(Collectors.joining("\n"));
    }
}
