package dev.colonnade.save;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Checkpointed;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Writes;
import dev.colonnade.fixture.Fixtures;
import dev.colonnade.fixture.Mover;
import dev.colonnade.simulation.Migrations;
import dev.colonnade.simulation.SaveGame;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationService;
import dev.colonnade.simulation.Snapshot;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class CheckpointTest {

    record Cache(byte warmth) implements Checkpointed.Checkpoint {
        @Override
        public byte[] toBytes() {
            return new byte[] {warmth};
        }
    }

    /** Its turns are portable, and its cache is not. */
    static final class Solver implements Checkpointed, SimulationService {
        int turns;
        Cache cache;
        boolean isSameBuild = true;
        final List<String> calls = new ArrayList<>();
        private Simulation simulation;

        @EachStep
        static void solve(@Writes Solver solver) {
            solver.cache = new Cache((byte) ++solver.turns);
        }

        @Override
        public void open(Simulation opened, boolean usedInSteps) {
            simulation = opened;
        }

        @Override
        public String savedName() {
            return "Solver";
        }

        @Override
        public int snapshotBytes() {
            return Integer.BYTES;
        }

        @Override
        public void save(ByteBuffer out) {
            out.putInt(turns);
        }

        @Override
        public void restore(ByteBuffer in) {
            turns = in.getInt();
            calls.add("restore");
        }

        @Override
        public Checkpoint checkpoint() {
            return cache;
        }

        @Override
        public Checkpoint readCheckpoint(ByteBuffer in) {
            calls.add("read");
            return isSameBuild ? new Cache(in.get()) : null;
        }

        @Override
        public void resume(Checkpoint checkpoint) {
            cache = (Cache) checkpoint;
            calls.add("resume with " + simulation.entityCount());
        }
    }

    @AutoClose
    private final Simulation simulation =
            Fixtures.builder(Solver.class).ownService(Solver.class, Solver::new).build();

    private final Solver solver = simulation.service(Solver.class);

    @Test
    void aRestoreHandsBackTheSameObjectOnceTheEntitiesAreBack() {
        simulation.spawn(Mover.class);
        simulation.step();
        Cache taken = solver.cache;
        Snapshot snapshot = simulation.snapshot();
        simulation.spawn(Mover.class);
        simulation.step();

        simulation.restore(snapshot);

        assertThat(solver.cache).isSameAs(taken);
        assertThat(solver.calls).containsExactly("restore", "resume with 1");
    }

    @Test
    void aReusedSnapshotDropsItsCheckpointWhichNoDiffOrHashSees() {
        simulation.step();
        Snapshot reused = simulation.snapshot();
        long hash = simulation.stateHash();
        solver.cache = null;
        assertThat(reused.diff(simulation.snapshot())).isEmpty();
        assertThat(simulation.stateHash()).isEqualTo(hash);

        simulation.snapshot(reused);
        simulation.step();
        simulation.restore(reused);

        assertThat(solver.cache).isNull();
    }

    @Test
    void aSaveMadeHereOrVouchedForResumes() {
        SaveGame save = saveAfterAStep();

        assertResumes(save);
        assertResumes(Saves.read(Saves.bytes(save)).trusted());
    }

    @Test
    void aSaveThatWasReadIsNotTrustedAndNorIsItsCopy() {
        SaveGame read = Saves.read(Saves.bytes(saveAfterAStep()));

        assertThat(read.hasUntrustedCheckpoints()).isTrue();
        assertRebuilds(read);
        assertRebuilds(Saves.read(Saves.bytes(read)).trusted());
        assertRebuilds(Migrations.NONE.to(2, _ -> {}).apply(read));
    }

    @Test
    void jsonLeavesItOut() {
        assertRebuilds(Saves.readJson(Saves.json(saveAfterAStep())).trusted());
    }

    @Test
    void aCheckpointOfAnotherBuildMakesTheServiceRebuild() {
        SaveGame save = saveAfterAStep();
        solver.isSameBuild = false;

        simulation.load(save.running());

        assertThat(solver.calls).containsExactly("read", "restore", "resume with 0");
        assertThat(solver.cache).isNull();
    }

    @Test
    void theChecksumCoversIt() {
        byte[] bytes = Saves.bytes(saveAfterAStep());
        int warmth = bytes.length - Integer.BYTES - 1;
        assertThat(bytes[warmth]++).isEqualTo((byte) 1);

        Saves.assertRefused(() -> Saves.read(bytes), "the checksum of simulation 1 is wrong");
    }

    @Test
    void aMigrationTakesItAlongWithItsService() {
        SaveGame save = saveAfterAStep();
        Migrations away = Migrations.NONE.to(2, editor -> editor.renameService("Solver", "Old"));

        assertResumes(
                away.to(3, editor -> editor.renameService("Old", "Solver")).apply(save));
        assertRebuilds(away.to(3, editor -> editor.dropService("Old")).apply(save));
    }

    private SaveGame saveAfterAStep() {
        simulation.step();
        return Saves.of(simulation);
    }

    private void assertResumes(SaveGame save) {
        simulation.step();
        simulation.load(save.running());
        assertThat(solver.cache).isEqualTo(new Cache((byte) 1));
        assertThat(save.hasUntrustedCheckpoints()).isFalse();
    }

    private void assertRebuilds(SaveGame save) {
        simulation.step();
        solver.calls.clear();
        simulation.load(save.running());
        assertThat(solver.calls).containsExactly("restore", "resume with 0");
        assertThat(solver.cache).isNull();
    }
}
