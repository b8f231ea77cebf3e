package dev.colonnade.benchmarks.group;

import dev.colonnade.benchmarks.contender.ColonnadeWorld;
import dev.colonnade.simulation.Migrations;
import dev.colonnade.simulation.SaveGame;
import dev.colonnade.simulation.Simulation;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** From a simulation to the bytes of a save, and back. The disk is left out. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class SaveBenchmark {
    @Param("colonnade")
    public String side;

    @Param({"100000", "1000000"})
    public int count;

    private Simulation simulation;
    private byte[] bytes;

    @Setup
    public void fill() throws IOException {
        simulation = ColonnadeWorld.filled(count);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        write(out);
        bytes = out.toByteArray();
    }

    @Benchmark
    public void writeSave() throws IOException {
        write(OutputStream.nullOutputStream());
    }

    @Benchmark
    public void loadSave() throws IOException {
        simulation.load(SaveGame.read(new ByteArrayInputStream(bytes)).running());
    }

    @TearDown
    public void close() {
        simulation.close();
    }

    private void write(OutputStream out) throws IOException {
        SaveGame.of(simulation.snapshot(), Migrations.NONE, Map.of()).write(out);
    }
}
