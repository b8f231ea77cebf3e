package dev.colonnade.gameplay.cinematic.internal;

import dev.colonnade.ecs.Actions;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.Step;
import dev.colonnade.ecs.With;
import dev.colonnade.gameplay.actor.Hold;
import dev.colonnade.gameplay.actor.HoldEditor;
import dev.colonnade.gameplay.actor.internal.Holds;
import dev.colonnade.gameplay.cinematic.CinematicEndEmitter;
import dev.colonnade.gameplay.cinematic.CinematicEvents.Reason;
import dev.colonnade.gameplay.cinematic.CinematicKind;
import dev.colonnade.gameplay.cinematic.CinematicStartEmitter;
import dev.colonnade.gameplay.cinematic.CinematicState;
import dev.colonnade.gameplay.cinematic.CinematicStateRef;
import dev.colonnade.gameplay.cinematic.CinematicStateView;
import dev.colonnade.gameplay.cinematic.Cinematics;
import dev.colonnade.gameplay.script.ActionRunEvents;
import dev.colonnade.gameplay.script.RunActionsEmitter;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.gameplay.script.Verb;

/** Starts, advances and ends what is {@link CinematicState}, and holds the players meanwhile. */
interface CinematicSystems {
    /** Adding up steps must not leave a shot a hair short of its end. */
    double ROUNDING_SECONDS = 1e-4;

    @EachStep
    static void advance(
            CinematicStateRef playing,
            CinematicEndEmitter ended,
            RunActionsEmitter run,
            @Reads Actions input,
            @Reads CinematicIndex reel,
            Step step) {
        if (!playing.active()) {
            return;
        }
        // A loaded save may be playing what the game no longer has.
        Timeline timeline = reel.find(playing.kind(), playing.id());
        if (timeline == null) {
            end(playing, Reason.STOP, reel, ended, run);
        } else if (playing.time() >= reel.skipAfter() && isSkipped(input)) {
            end(playing, Reason.SKIP, reel, ended, run);
        } else {
            playing.time(playing.time() + step.dt());
            while (playing.step() < timeline.stepAt(playing.time())) {
                playing.step(playing.step() + 1);
                run(timeline.sequence().cuts().get(playing.step()).onStart(), run);
            }
            if (playing.time() + ROUNDING_SECONDS >= timeline.length()) {
                end(playing, Reason.DONE, reel, ended, run);
            }
        }
    }

    @EachStep
    static void obey(
            ActionRunEvents actions,
            CinematicStateRef playing,
            CinematicStartEmitter started,
            CinematicEndEmitter ended,
            RunActionsEmitter run,
            @Reads CinematicIndex reel) {
        for (int i = 0; i < actions.eventCount(); i++) {
            Verb verb = actions.verb(i);
            if (verb == Verb.PLAYER_CAMERA) {
                end(playing, Reason.STOP, reel, ended, run);
            } else if (verb == Verb.PLAY_SHOT || verb == Verb.PLAY_SEQUENCE) {
                CinematicKind kind = verb == Verb.PLAY_SHOT ? CinematicKind.SHOT : CinematicKind.SEQUENCE;
                Timeline timeline = reel.get(kind, actions.name(i));
                end(playing, Reason.STOP, reel, ended, run);
                playing.set(new CinematicState(true, kind, actions.name(i), 0, timeline.length(), 0));
                started.emit(kind, actions.name(i), timeline.length());
                run(timeline.sequence().cuts().getFirst().onStart(), run);
            }
        }
    }

    @EachStep
    static void hold(CinematicStateView playing, @With(Hold.class) Query players, HoldEditor holds) {
        Holds.set(players, holds, Hold.CINEMATIC, playing.active());
    }

    private static boolean isSkipped(Actions input) {
        for (int player = 0; player < Actions.MAX_PLAYERS; player++) {
            if (input.wasPressed(Cinematics.SKIP, player)) {
                return true;
            }
        }
        return false;
    }

    private static void end(
            CinematicStateRef playing,
            Reason reason,
            CinematicIndex reel,
            CinematicEndEmitter ended,
            RunActionsEmitter run) {
        if (playing.active()) {
            playing.active(false);
            ended.emit(playing.kind(), playing.id(), reason);
            Timeline timeline = reel.find(playing.kind(), playing.id());
            run(timeline == null ? Script.NONE : timeline.sequence().onEnd(), run);
        }
    }

    private static void run(Script script, RunActionsEmitter run) {
        if (!script.isEmpty()) {
            run.emit(script.actions(), Entities.NONE, Entities.NONE);
        }
    }
}
