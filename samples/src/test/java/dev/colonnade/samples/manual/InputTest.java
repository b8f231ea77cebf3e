package dev.colonnade.samples.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.bindings.BindingsFile;
import dev.colonnade.ecs.Actions;
import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Reads;
import dev.colonnade.input.Binding;
import dev.colonnade.input.CaptureOptions;
import dev.colonnade.input.GamepadAxis;
import dev.colonnade.input.InputContext;
import dev.colonnade.input.InputRouter;
import dev.colonnade.input.Key;
import dev.colonnade.input.Lockstep;
import dev.colonnade.input.PlayerInput;
import dev.colonnade.simulation.Simulation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The code of the page on input. */
class InputTest {
    @Component
    record Gait(float speed, int jumps) {}

    @EntityClass(components = Gait.class)
    interface Walker {}

    interface Walking {
        @EachEntity
        static void walk(GaitRef gait, @Reads Actions actions) {
            gait.speed(5 * actions.value("right"));
            if (actions.wasPressed("jump")) {
                gait.jumps(gait.jumps() + 1);
            }
        }
    }

    private final Simulation simulation = Simulation.builder("walk")
            .entityClasses(Walker.class)
            .systems(Walking.class)
            .build();
    private final long walker = simulation.spawn(Walker.class);
    private final InputRouter input = new InputRouter(simulation.bus());

    InputTest() {
        input.bind(
                Binding.trigger("jump", Key.SPACE),
                Binding.value("right", Key.D),
                Binding.value("right", Key.A).inverted(),
                Binding.value("right", GamepadAxis.LEFT_X));
    }

    @AfterEach
    void close() {
        simulation.close();
    }

    @Test
    void aHostFeedsTheRouter() {
        input.connect(simulation);
        input.devices().key(Key.A, true);
        input.route();
        simulation.step();

        assertThat(simulation.get(walker, Gait.class)).isEqualTo(new Gait(-5, 0));
    }

    @Test
    void aCapturedKeyIsBoundAndSaved(@TempDir Path folder) {
        Path file = folder.resolve("bindings.yaml");
        Binding jump = input.bindings("jump").getFirst();
        CompletableFuture<Binding> rebound =
                input.capture(CaptureOptions.DEFAULTS).thenApply(captured -> input.rebind(jump, captured));
        input.devices().key(Key.J, true);
        input.route();

        BindingsFile.save(input, file);
        assertThat(input.unbind(rebound.resultNow())).isTrue();
        if (Files.exists(file)) {
            BindingsFile.load(input, file);
        }

        assertThat(input.bindings("jump")).containsExactly(Binding.trigger("jump", Key.J));
    }

    @Test
    void theFileOnThePageLoads(@TempDir Path folder) throws IOException {
        String page = Files.readString(Path.of("../docs/input.md"));
        int start = page.indexOf("formatVersion: 1");
        Path file = Files.writeString(folder.resolve("page.yaml"), page.substring(start, page.indexOf("```", start)));

        BindingsFile.load(input, file);

        assertThat(input.config().contexts()).containsExactly(InputContext.exclusive("walking"));
        assertThat(input.config().bindings()).hasSize(2);
    }

    @Test
    void aStepTakesEveryPlayersInput() {
        int me = 1;
        Queue<byte[]> outgoing = new ArrayDeque<>();
        byte[] received = PlayerInput.none(0, 3).toBytes();

        input.assignAll(me);
        try (Lockstep lockstep = input.lockstep(simulation, 2, 3)) {
            input.route();
            while (lockstep.isDue(me)) {
                outgoing.add(lockstep.take(me).toBytes());
            }
            lockstep.submit(PlayerInput.fromBytes(received));

            assertThat(simulation.advance(1)).isEqualTo(4);
            assertThat(outgoing).hasSize(1);
        }
    }
}
