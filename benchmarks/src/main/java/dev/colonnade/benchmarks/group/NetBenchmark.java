package dev.colonnade.benchmarks.group;

import dev.colonnade.benchmarks.contender.BusyServer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** The time of a server's own thread for three steps and the update after them. The count is its clients. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class NetBenchmark {
    @Param({"colonnade", "smallWorld"})
    public String side;

    @Param({"64", "" + BusyServer.CLIENTS})
    public int count;

    private BusyServer server;

    @Setup
    public void start() {
        server = new BusyServer(side.equals("smallWorld") ? BusyServer.SMALL : BusyServer.LARGE, count);
    }

    /** Unpaced, the server would outrun its sockets. */
    @Setup(Level.Invocation)
    public void drain() {
        server.drain();
    }

    @Benchmark
    public void serve() {
        server.serve();
    }

    @TearDown
    public void close() {
        server.close();
    }
}
