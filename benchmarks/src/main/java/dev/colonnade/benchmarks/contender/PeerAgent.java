package dev.colonnade.benchmarks.contender;

import com.artemis.Component;

/**
 * An agent for the other engines, with the same steering for flat ground. All of it is one component, so that they look up one
 * object and not five. Artemis creates components by reflection, so it is public.
 */
public final class PeerAgent extends Component implements com.badlogic.ashley.core.Component {
    float x;
    float y;
    float z;
    float distance = SteeredCrowd.DISTANCE;

    private float turnY;
    private float turnW = 1;
    private float velocityX;
    private float velocityZ;
    private float goalX;
    private float goalZ;
    private float speed;
    private float acceleration;
    private float turnRate;

    PeerAgent start(SteeredCrowd.Start start) {
        x = start.x();
        z = start.z();
        goalX = start.goalX();
        goalZ = start.goalZ();
        speed = SteeredCrowd.SPEED;
        acceleration = SteeredCrowd.ACCELERATION;
        turnRate = SteeredCrowd.TURN_RATE;
        return this;
    }

    void turnBack() {
        goalX = -goalX;
        goalZ = -goalZ;
    }

    void steer(float pushX, float pushZ, float dt) {
        float wantX = goalX - x;
        float wantZ = goalZ - z;
        float away = length(wantX, wantZ);
        float braking = (float) Math.sqrt(acceleration * away);
        float pace = (braking < speed ? braking : speed) / away;
        wantX *= pace;
        wantZ *= pace;

        float aside = Math.max(0, -(pushX * wantX + pushZ * wantZ)) / speed;
        float desiredX = wantX + pushX * speed - wantZ * aside;
        float desiredZ = wantZ + pushZ * speed + wantX * aside;
        float share = Math.min(1, speed / length(desiredX, desiredZ));
        float changeX = desiredX * share - velocityX;
        float changeZ = desiredZ * share - velocityZ;
        share = Math.min(1, acceleration * dt / length(changeX, changeZ));
        velocityX += changeX * share;
        velocityZ += changeZ * share;
        x += velocityX * dt;
        z += velocityZ * dt;
        face(dt);
    }

    float[] pose() {
        return new float[] {x, z, turnY, turnW};
    }

    private void face(float dt) {
        float forwardX = -2 * turnY * turnW;
        float forwardZ = turnY * turnY - turnW * turnW;
        float ahead = forwardX * velocityX + forwardZ * velocityZ;
        float aside = forwardZ * velocityX - forwardX * velocityZ;
        float pace = length(ahead, aside);
        float most = turnRate * dt / 2 * Math.min(1, 4 * pace);
        float tangent = (aside + 1e-6f * (pace - ahead)) / (Math.abs(pace + ahead) + 1e-20f);
        tangent = Math.max(-most, Math.min(most, tangent));
        float newY = turnY + tangent * turnW;
        float newW = turnW - tangent * turnY;
        float inverse = 1 / length(newY, newW);
        turnY = newY * inverse;
        turnW = newW * inverse;
    }

    private static float length(float x, float z) {
        return (float) Math.sqrt(x * x + z * z);
    }
}
