package dev.colonnade.input;

import dev.colonnade.ecs.Actions;
import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.ecs.internal.event.Bus;
import dev.colonnade.simulation.EventBus;
import dev.colonnade.simulation.Simulation;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/**
 * Turns device samples into actions, in one batch a frame.
 *
 * {@snippet :
 * InputRouter input = new InputRouter(simulation.bus());
 * input.bind(Binding.trigger("jump", Key.SPACE));
 * input.connect(simulation);
 *
 * input.devices().key(Key.SPACE, true);
 * input.route();
 * simulation.advance(elapsedSeconds);
 * }
 *
 * <p>The bus's subscribers hear an action at the next drain. The entities of a connected simulation hear it when their next
 * step starts, and can poll it through {@link Actions} in that step. A change to bindings, contexts or players takes effect
 * when the next frame is routed, and is never taken for a press. A change that is refused throws
 * {@link IllegalArgumentException} and changes nothing. A router belongs to its bus's thread.
 */
public final class InputRouter {
    private final Bus bus;
    private final Samples samples;
    private final Devices devices = new Devices();
    private final Contexts contexts = new Contexts();
    private final Readers readers = new Readers();
    private final Captures captures = new Captures();
    private final Connections connections = new Connections();
    private final Channels channels;
    private final Wiring wiring;
    private final Routing routing;
    private long revision;

    public InputRouter(EventBus bus) {
        this.bus = Bus.of(bus);
        samples = new Samples(this.bus);
        channels = new Channels(this.bus, connections);
        wiring = new Wiring(channels, contexts, readers, devices);
        routing = new Routing(bus, samples, devices, readers, channels, wiring, captures);
    }

    void checkReportingThread() {
        samples.checkThread();
    }

    // The frame

    /** Returns where a window or host reports its devices. */
    public DeviceInput devices() {
        return samples;
    }

    /**
     * Routes the samples collected since the last call. Call it once a frame, before the steps. It costs what is bound to
     * the sources that changed, and one call of each custom reader.
     *
     * @throws IllegalStateException inside a step
     */
    public void route() {
        bus.checkOutsideStep();
        routing.run();
    }

    /**
     * Offers each sample to an interceptor, before those added earlier, until the result is closed. {@linkplain #capture Captures}
     * and the {@linkplain #lastActiveDeviceType device in use} see what it takes too.
     */
    public Subscription intercept(Interceptor interceptor) {
        bus.checkThread();
        return routing.interception.add(interceptor);
    }

    /**
     * Lets go of all that is held when the next frame is routed, as when a menu opens. A key or button counts again once it is
     * pressed anew, and a stick once it moves.
     */
    public void releaseAll() {
        bus.checkThread();
        routing.releasesAll = true;
    }

    /** Returns the devices as of the frame last routed. */
    public DeviceState state() {
        return devices;
    }

    /** Returns the actions as of the frame last routed, for code outside a simulation. They go on while it is paused. */
    public Actions actions() {
        return channels;
    }

    /** Returns the type of the device that was last pressed or moved. {@link DeviceChanged} tells of each change. */
    public Optional<DeviceType> lastActiveDeviceType() {
        return Optional.ofNullable(routing.lastActive());
    }

    /**
     * Makes the actions a simulation's input, until the result is closed. Nothing is kept
     * for it while it is paused; afterwards it learns which levels have changed and what has been released.
     */
    public Subscription connect(Simulation simulation) {
        bus.checkThread();
        return connections.add(new Connection.Direct(simulation), channels);
    }

    /**
     * Holds each of a simulation's steps until every player's input for it has arrived. It takes the place of a
     * {@linkplain #connect connection} to that simulation until it is closed.
     *
     * @param delaySteps how many steps later a player's input takes effect, which is the time that it has to reach the other
     *     hosts without holding them up. The first steps of that many have no input.
     */
    public Lockstep lockstep(Simulation simulation, int players, int delaySteps) {
        bus.checkThread();
        return new Lockstep(simulation, players, delaySteps, channels, wiring, connections);
    }

    // Actions, contexts and bindings

    /** Declares actions. It is needed only for one that has no binding yet, or is analog and first gets a trigger. */
    public void declare(Action... actions) {
        add(
                new InputConfig(List.of(actions), List.of(), List.of()),
                wiring.bindings().size());
    }

    /** Declares contexts, which start inactive. */
    public void declare(InputContext... added) {
        add(
                new InputConfig(List.of(), List.of(added), List.of()),
                wiring.bindings().size());
    }

    /**
     * Adds bindings, other than those that it has. An action that is not declared yet becomes analog if one of them
     * is a value or delta binding, or a toggle with other values than 0 and 1, and otherwise digital.
     */
    public void bind(Binding... bindings) {
        add(
                new InputConfig(List.of(), List.of(), lacking(bindings)),
                wiring.bindings().size());
    }

    /** Removes a binding, which releases what it holds. Returns whether the router had it. */
    public boolean unbind(Binding binding) {
        bus.checkThread();
        revision++;
        return wiring.remove(binding);
    }

    /** Replaces a binding by one with the same options on another source, and returns the new one. */
    public Binding rebind(Binding binding, Source source) {
        return replace(binding, binding.from(source));
    }

    /**
     * Like {@link #rebind(Binding, Source)}, for what a {@linkplain #capture capture} gave. A trigger or toggle takes the
     * direction in which the stick or wheel went, and a binding for one gamepad moves to the gamepad that was used.
     */
    public Binding rebind(Binding binding, Captured captured) {
        return replace(binding, captured.applyTo(binding));
    }

    /** Returns an action's bindings, in the order in which they were added. */
    public List<Binding> bindings(String action) {
        return wiring.bindings().stream()
                .filter(binding -> binding.action().equals(action))
                .toList();
    }

    /** Returns an action's bindings on one type of device, as a prompt would show them. */
    public List<Binding> bindings(String action, DeviceType type) {
        return bindings(action).stream()
                .filter(binding -> binding.source().deviceType().equals(Optional.of(type)))
                .toList();
    }

    /** Returns an action's bindings in one context, as a page of a controls menu would show them. */
    public List<Binding> bindings(String action, String context) {
        return within(context, bindings(action));
    }

    /** Returns an action's bindings on one type of device and in one context. */
    public List<Binding> bindings(String action, DeviceType type, String context) {
        return within(context, bindings(action, type));
    }

    /** Returns a number that rises whenever the bindings may have changed, for whatever shows them. */
    public long revision() {
        return revision;
    }

    /** Activates a context. An exclusive one deactivates the other exclusive ones. */
    public void activate(String context) {
        bus.checkThread();
        wiring.setActive(context, true);
    }

    /** Deactivates a context, which releases what its triggers and values hold. */
    public void deactivate(String context) {
        bus.checkThread();
        wiring.setActive(context, false);
    }

    public boolean isActive(String context) {
        return contexts.state(context).isActive();
    }

    /** Returns a copy of the actions, contexts and bindings. */
    public InputConfig config() {
        return new InputConfig(channels.actions(), contexts.declared(), List.copyOf(wiring.bindings()));
    }

    /** Declares a configuration's actions and contexts, and replaces all bindings by its own. What is active stays so. */
    public void configure(InputConfig config) {
        add(config, 0);
        Set<Binding> wanted = Set.copyOf(config.bindings());
        wiring.bindings().stream().filter(old -> !wanted.contains(old)).toList().forEach(wiring::remove);
    }

    /** Returns all the reasons for which {@link #configure} would refuse a configuration. */
    public List<InputConfig.Problem> problemsWith(InputConfig config) {
        return new ConfigCheck(config, 0, channels, contexts, readers).problems();
    }

    /**
     * Waits for the next key, button or push of a stick, to rebind an action to it. What is down already does not count,
     * and the bindings work as usual meanwhile. The result completes, or is cancelled, inside {@link #route}; cancel it
     * to stop waiting.
     */
    public CompletableFuture<Captured> capture(CaptureOptions options) {
        bus.checkThread();
        return captures.start(options);
    }

    // Devices and players

    /** Adds a source of the game's own, which drives player 0 until it is assigned. Bindings files give it by its name. */
    public Source.Custom addReader(String name, SourceReader reader) {
        bus.checkThread();
        Source.Custom source = new Source.Custom(name);
        readers.add(name, reader);
        return source;
    }

    /** Makes a device, connected or not, drive a player's actions. All start with player 0. */
    public void assign(Device device, int player) {
        bus.checkThread();
        wiring.assign(device, Checks.player(player));
    }

    /** Makes a custom reader drive a player's actions. */
    public void assign(Source.Custom reader, int player) {
        bus.checkThread();
        wiring.assign(reader, Checks.player(player));
    }

    /** Assigns every device, and every reader added so far, to one player. */
    public void assignAll(int player) {
        bus.checkThread();
        wiring.assignAll(Checks.player(player));
    }

    public int playerOf(Device device) {
        return wiring.playerOf(device);
    }

    /** Returns the radius around a stick's centre within which it reads zero. It starts as 0.15. */
    public float stickDeadZone() {
        return samples.deadZone();
    }

    /** Sets that radius, from 0 up to but not including 1. The travel outside it is spread over 0 to 1. */
    public void setStickDeadZone(float radius) {
        bus.checkThread();
        samples.setDeadZone(radius);
    }

    private List<Binding> within(String context, List<Binding> bindings) {
        var _ = contexts.state(context); // It refuses one that is not declared.
        return bindings.stream()
                .filter(binding -> binding.context().equals(context))
                .toList();
    }

    private Binding replace(Binding binding, Binding replacement) {
        Checks.require(wiring.bindings().contains(binding), "The router does not have the binding " + binding);
        if (!replacement.equals(binding)) {
            add(
                    new InputConfig(List.of(), List.of(), lacking(replacement)),
                    wiring.bindings().size() - 1);
            wiring.remove(binding);
        }
        return replacement;
    }

    private List<Binding> lacking(Binding... bindings) {
        return Stream.of(bindings)
                .distinct()
                .filter(binding -> !wiring.bindings().contains(binding))
                .toList();
    }

    private void add(InputConfig config, int keptBindings) {
        bus.checkThread();
        ConfigCheck check = new ConfigCheck(config, keptBindings, channels, contexts, readers);
        if (!check.problems().isEmpty()) {
            throw new IllegalArgumentException(check.problems().getFirst().message());
        }
        revision++;
        check.newActions().forEach(channels::declare);
        config.contexts().forEach(contexts::declare);
        config.bindings().forEach(wiring::add);
    }
}
