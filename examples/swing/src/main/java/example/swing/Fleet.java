package example.swing;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.SimulationView;
import dev.colonnade.ecs.State;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnUpdate;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.ecs.event.Event;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;

/** The game, which knows nothing of Swing: ships burn fuel, and are lost when it runs out. */
final class Fleet {
    @State
    record Tank(int fuel) {
        static final Tank DEFAULTS = new Tank(20);
    }

    @Event("fleet:lost")
    record Lost(String ship) {}

    @Behavior
    static final class Burning {
        @OnUpdate
        void burn(TankRef tank, Self self, SimulationView simulation, LostEmitter lost) {
            tank.fuel(tank.fuel() - 1);
            if (tank.fuel() == 0) {
                lost.emit(simulation.id(self.entity()));
                self.despawn();
            }
        }
    }

    @EntityClass(behaviors = Burning.class, tags = "ship")
    interface Ship {}

    private Fleet() {}

    static Engine open() {
        SimulationBuilder game =
                Simulation.builder("fleet").entityClasses(Ship.class).stepSeconds(0.25);
        return Engine.builder(game).display(Display.NONE).open();
    }
}
