// The environment's settings, as GpuEnvironment writes them.
layout(set = 0, binding = ENVIRONMENT_BINDING, std140) uniform Environment {
    vec4 gap; // see StructWriter.UNIFORM_GAP_BYTES
    vec2 turn; // the cosine and sine of its rotation
    float skyRadius;
    float skyScale;
    float strength;
    float levelsPerOctave;
    float roughestLevel;
} environment;

// Where the environment's images have what lies in a direction of the world. Cubes are left-handed, so z is negated.
vec3 environmentDirection(vec3 world) {
    vec2 turn = environment.turn;
    return vec3(turn.x * world.x - turn.y * world.z, world.y, -(turn.y * world.x + turn.x * world.z));
}
