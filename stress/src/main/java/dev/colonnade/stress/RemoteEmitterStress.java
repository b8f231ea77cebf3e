package dev.colonnade.stress;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.I_Result;

/** Two threads each send two digits through one remote emitter, while a third drains the bus. */
@JCStressTest
@Outcome(
        id = {"1234", "1324", "1342", "3124", "3142", "3412"},
        expect = ACCEPTABLE,
        desc = "Each digit arrives once and whole, and each thread's in its order.")
@Outcome(expect = FORBIDDEN, desc = "A digit was lost, repeated, torn or overtaken.")
@State
public class RemoteEmitterStress {
    private static final Receiver RECEIVER = new Receiver();

    private final AtomicInteger digits = new AtomicInteger();
    private final CountDownLatch missing = new CountDownLatch(4);
    private final long trial = RECEIVER.open(digit -> {
        digits.set(10 * digits.get() + digit);
        missing.countDown();
    });

    @Actor
    public void first() {
        RECEIVER.send(trial, 1);
        RECEIVER.send(trial, 2);
    }

    @Actor
    public void second() {
        RECEIVER.send(trial, 3);
        RECEIVER.send(trial, 4);
    }

    /** The result is negative if some never arrived. */
    @Arbiter
    public void heard(I_Result result) {
        try {
            result.r1 = missing.await(10, SECONDS) ? digits.get() : -digits.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        RECEIVER.close(trial);
    }
}
