package dev.colonnade.simulation;

import dev.colonnade.ecs.internal.value.FieldType;
import dev.colonnade.ecs.internal.world.Bags;
import dev.colonnade.ecs.internal.world.Environment;
import dev.colonnade.simulation.internal.EngineAccess;
import dev.colonnade.simulation.internal.StepInput;
import dev.colonnade.simulation.internal.StepTap;
import org.jspecify.annotations.Nullable;

/** Leads the engine's requests to the parts of one simulation. */
record SimulationAccess(Environment environment, StepDriver driver) implements EngineAccess {
    @Override
    public void setInput(@Nullable StepInput source) {
        driver.setInput(source);
    }

    @Override
    public StepTap tap(StepTap.Listener listener) {
        return driver.tap(listener);
    }

    @Override
    public IllegalStateException notIdle(String ifBusy) {
        return environment.world().gate().direct().refusal(ifBusy);
    }

    @Override
    public FieldType.Struct stateType(String className) {
        environment.world().gate().reading().check();
        return Bags.typeOf(environment.world(), className);
    }

    @Override
    public int nativeThreads() {
        return environment.hostPool() == null ? environment.threads() : 1;
    }
}
