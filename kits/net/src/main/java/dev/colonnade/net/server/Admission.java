package dev.colonnade.net.server;

import dev.colonnade.ecs.Entities;
import dev.colonnade.net.Intent;
import dev.colonnade.net.Outcome;
import dev.colonnade.net.Outcome.Verdict;
import dev.colonnade.net.internal.Deliveries;
import dev.colonnade.net.internal.Fields;
import dev.colonnade.net.internal.Schema;
import dev.colonnade.simulation.FlatEvent;
import dev.colonnade.simulation.Simulation;
import java.lang.System.Logger.Level;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Checks clients' intents, and hands those that pass to their zone. */
final class Admission {
    private static final System.Logger LOG = System.getLogger(NetServer.class.getName());

    /** Ends the checking of one intent. It has no stack trace, since any client can cause it. */
    private static final class Refusal extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final Verdict verdict;

        Refusal(Verdict verdict, String reason) {
            super(reason, null, false, false);
            this.verdict = verdict;
        }
    }

    private final Schema schema;
    private final double stepSeconds;
    private final Set<Intent<?>> failed = new HashSet<>();
    private double seconds;
    private long admitted;
    private long refused;

    Admission(Schema schema, double stepSeconds) {
        this.schema = schema;
        this.stepSeconds = stepSeconds;
    }

    long admitted() {
        return admitted;
    }

    long refused() {
        return refused;
    }

    /** Runs on the clock that rates are measured by. */
    void beginStep() {
        seconds += stepSeconds;
    }

    /** Takes one of the client's steps. Of those that it passes over, the steering is merged into that one's. */
    void admit(Session session, Zone zone) {
        session.connection.allowMore();
        int waiting = session.connection.waiting();
        int skipped = session.slack.toSkip(waiting);
        Map<Integer, FlatEvent> late = skipped > 0 ? new HashMap<>() : Map.of();
        for (int taken = 0; taken <= skipped && taken < waiting; taken++) {
            ClientStep step = session.connection.take();
            session.acknowledged = step.sequence();
            for (ClientStep.Request request : step.requests()) {
                boolean steers = schema.intents().get(request.intent()).rule().isPredicted();
                if (!steers) {
                    session.answers.add(new Session.Answer(request.ticket(), judge(step, request, session, zone)));
                } else if (skipped > 0 && !absorb(request, late.get(request.intent()))) {
                    refused++;
                } else if (taken == skipped) {
                    var _ = judge(step, request, session, zone);
                } else if (step.welcome() == session.welcomes) {
                    late.put(request.intent(), request.payload());
                }
            }
        }
    }

    /** Merges earlier steering into a request. Returns false if the game's code refuses either. */
    private boolean absorb(ClientStep.Request request, @Nullable FlatEvent earlier) {
        Intent<?> rule = schema.intents().get(request.intent()).rule();
        try {
            if (earlier != null) {
                request.payload().set(merge(rule, earlier, request.payload()));
            }
            return true;
        } catch (RuntimeException e) {
            logOnce(rule, request.payload(), e);
            return false;
        }
    }

    private static <R extends Record> R merge(Intent<R> rule, FlatEvent earlier, FlatEvent later) {
        LongUnaryOperator networkIds = LongUnaryOperator.identity();
        return rule.merge()
                .orElseThrow()
                .apply(rule.type().cast(earlier.get(networkIds)), rule.type().cast(later.get(networkIds)));
    }

    private void logOnce(Intent<?> rule, FlatEvent payload, RuntimeException failure) {
        if (failed.add(rule)) {
            LOG.log(
                    Level.WARNING,
                    "Checking '" + payload.name() + "' has thrown. Later failures of it are not logged.",
                    failure);
        }
    }

    private Outcome judge(ClientStep step, ClientStep.Request request, Session session, Zone zone) {
        Schema.Accepted intent = schema.intents().get(request.intent());
        try {
            if (step.welcome() != session.welcomes) {
                throw new Refusal(Verdict.STALE, "the player has left that zone");
            }
            checkRate(request.intent(), intent.rule(), session);
            long actor = request.actor() == 0 ? session.avatar : session.interest.find(request.actor());
            checkOwned(actor, "the actor", session, zone);
            checkNumbers(intent, request.payload());
            LongUnaryOperator handles = networkId -> resolve(networkId, actor, intent.rule(), session, zone);
            for (int field : intent.owned()) {
                checkOwned(
                        request.payload().word(field, handles),
                        "'" + intent.form().fields().get(field).name() + "'",
                        session,
                        zone);
            }
            deliver(intent.rule(), request.payload(), handles, actor, zone.simulation());
            admitted++;
            return Outcome.ADMITTED;
        } catch (Refusal refusal) {
            refused++;
            return new Outcome(refusal.verdict, String.valueOf(refusal.getMessage()));
        }
    }

    /** Each use pushes the time of rest on, and that may lie a second ahead, or one use if those are rarer. */
    private void checkRate(int index, Intent<?> rule, Session session) {
        double cost = 1.0 / rule.perSecond();
        double rested = Math.max(session.rested[index], seconds) + cost;
        if (rested - seconds > Math.max(1, cost) + 1e-6) {
            throw new Refusal(Verdict.TOO_OFTEN, "at most " + rule.perSecond() + " a second are admitted");
        }
        session.rested[index] = rested;
    }

    private static void checkOwned(long entity, String what, Session session, Zone zone) {
        if (zone.identities().ownerOf(entity) != session.networkId) {
            throw new Refusal(Verdict.NOT_OWNED, what + " is not the player's own");
        }
    }

    private static void checkNumbers(Schema.Accepted intent, FlatEvent payload) {
        for (int field = 0; field < payload.fields().size(); field++) {
            String type = payload.fields().get(field).type();
            if ((type.equals("float") || type.equals("double")) && !Double.isFinite(Fields.numberOf(payload, field))) {
                throw new Refusal(
                        Verdict.OUT_OF_RANGE, "'" + payload.fields().get(field).name() + "' is not finite");
            }
        }
        for (int i = 0; i < intent.ranged().size(); i++) {
            Intent.Range range = intent.rule().ranges().get(i);
            double number = Fields.numberOf(payload, intent.ranged().get(i));
            if (number < range.min() || number > range.max()) {
                throw new Refusal(
                        Verdict.OUT_OF_RANGE,
                        "'%s' must be from %s to %s, not %s"
                                .formatted(range.field(), range.min(), range.max(), number));
            }
        }
    }

    private static long resolve(long networkId, long actor, Intent<?> rule, Session session, Zone zone) {
        if (networkId == 0) {
            return Entities.NONE;
        }
        long entity = networkId == session.networkId ? session.avatar : session.interest.find(networkId);
        if (!zone.simulation().isAlive(entity)) {
            throw new Refusal(Verdict.NOT_SEEN, "the player does not see what it names");
        } else if (zone.identities().distance(actor, entity) > rule.reach()) {
            throw new Refusal(Verdict.OUT_OF_RANGE, "what it names is more than " + rule.reach() + " m away");
        }
        return entity;
    }

    /** It is made into its record and back, so that the game gets only what its own constructor has accepted. */
    private <R extends Record> void deliver(
            Intent<R> rule, FlatEvent payload, LongUnaryOperator handles, long actor, Simulation zone) {
        R intent;
        Optional<String> objection;
        try {
            intent = rule.type().cast(payload.get(handles));
            objection = rule.check().isEmpty()
                    ? Optional.empty()
                    : rule.check().orElseThrow().objection(zone, actor, intent);
        } catch (Refusal refusal) {
            throw refusal;
        } catch (RuntimeException e) {
            logOnce(rule, payload, e);
            throw new Refusal(Verdict.REFUSED, "it is not valid");
        }
        if (objection.isPresent()) {
            throw new Refusal(Verdict.REFUSED, objection.get());
        }
        Deliveries.deliver(rule, intent, payload, zone, actor);
    }
}
