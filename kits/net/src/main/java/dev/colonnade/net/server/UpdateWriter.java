package dev.colonnade.net.server;

import dev.colonnade.net.Outcome;
import dev.colonnade.net.internal.Wire;
import dev.colonnade.simulation.Simulation;
import io.netty.buffer.ByteBuf;
import java.util.List;

/** Lays out one client's update, as {@code docs/net/wire.md} has it. */
final class UpdateWriter {
    private static final List<Outcome.Verdict> VERDICTS = List.of(Outcome.Verdict.values());

    private final Simulation zone;
    private final Survey survey;
    private final Shadows shadows;
    private final Notices notices;

    UpdateWriter(Simulation zone, Survey survey, Shadows shadows, Notices notices) {
        this.zone = zone;
        this.survey = survey;
        this.shadows = shadows;
        this.notices = notices;
    }

    ByteBuf write(Session session) {
        survey.run(session);
        ByteBuf out = session.connection.begin(Wire.UPDATE);
        Wire.writeNumber(out, zone.tick());
        Wire.writeNumber(out, session.acknowledged);
        writeArrivals(out);
        writeEntities(out, session.networkId);
        if (session.interest.isFresh) {
            shadows.writeWhole(out, shadows.resources(), false);
        } else {
            shadows.writeChanges(out, shadows.resources(), false);
        }
        session.interest.isFresh = false;
        notices.write(out, session, survey);
        writeDepartures(out);
        writeAnswers(out, session.answers);
        return out;
    }

    private void writeArrivals(ByteBuf out) {
        for (int i = 0; i < survey.entered.size(); i++) {
            Wire.writeNumber(out, survey.entered.get(i).networkId);
            Wire.writeNumber(out, survey.entered.get(i).classIndex);
        }
        out.writeByte(Wire.END);
    }

    private void writeEntities(ByteBuf out, long player) {
        for (int i = 0; i < survey.entered.size(); i++) {
            Shadow shadow = survey.entered.get(i);
            Wire.writeNumber(out, shadow.networkId);
            shadows.writeWhole(out, shadow, shadow.owner == player);
        }
        for (int i = 0; i < survey.stayed.size(); i++) {
            Shadow shadow = survey.stayed.get(i);
            if (shadows.hasChanged(shadow, shadow.owner == player)) {
                Wire.writeNumber(out, shadow.networkId);
                shadows.writeChanges(out, shadow, shadow.owner == player);
            }
        }
        out.writeByte(Wire.END);
    }

    private void writeDepartures(ByteBuf out) {
        for (int i = 0; i < survey.left.size(); i++) {
            long networkId = survey.left.get(i).networkId;
            // Only a player's ID can have come again, with a new avatar that replaces the old.
            if (networkId % 2 == 0 || survey.entered.stream().noneMatch(other -> other.networkId == networkId)) {
                Wire.writeNumber(out, networkId);
            }
        }
        out.writeByte(Wire.END);
    }

    private static void writeAnswers(ByteBuf out, List<Session.Answer> answers) {
        for (int i = 0; i < answers.size(); i++) {
            Outcome outcome = answers.get(i).outcome();
            Wire.writeNumber(out, answers.get(i).ticket());
            Wire.writeNumber(out, VERDICTS.indexOf(outcome.verdict()));
            Wire.writeText(out, outcome.reason());
        }
        answers.clear();
    }
}
