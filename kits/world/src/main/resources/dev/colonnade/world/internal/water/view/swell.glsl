// The shape of the water, as Swell has it. PoolConstants follows this with IS_MEDIUM, IS_HIGH, BODIES, EXTENTS and bodyOf.

// Where a body is, in absolute coordinates.
struct Extent {
    vec2 centre;
    float radius;
    float level;
    float floorLevel;
    float tide;
    float tideSeconds;
    float waveHeight;
};

struct Body {
    vec4 waves[4]; // crests a metre along X and Z, crests a second, and height
    float waveHeight;
    float waveLength;
    vec2 flow;
    vec3 shallow;
    vec3 deep;
    vec3 reflectTint;
    float clarity;
    float foam;
    float banks; // how far the plain reflection is that of a shore, low down
};

// The shares of a body's wave height that lie below and above its still surface.
const float TROUGH = 13.0 / 35.0;
const float CREST = 1.0 - TROUGH;

vec4 bumps(vec4 cycles) {
    vec4 ramp = abs(2.0 * fract(cycles) - 1.0);
    return ramp * ramp * (3.0 - 2.0 * ramp);
}

bool spans(Extent extent, vec2 at) {
    vec2 offset = at - (extent.centre - parameters.origin.xz);
    return dot(offset, offset) <= extent.radius * extent.radius;
}

float stillLevel(Extent extent, float time) {
    return extent.level - parameters.origin.y + extent.tide * (2.0 * bumps(vec4(time / extent.tideSeconds - 0.25)).x - 1.0);
}

vec4 cyclesAt(Body body, vec2 at, float time) {
    vec3 point = vec3(at + parameters.tile.xz, -time);
    return vec4(dot(body.waves[0].xyz, point), dot(body.waves[1].xyz, point), dot(body.waves[2].xyz, point), dot(body.waves[3].xyz, point));
}

float wavesAt(Body body, vec2 at, float time) {
    vec4 bump = bumps(cyclesAt(body, at, time));
    return dot(bump * bump - TROUGH, vec4(body.waves[0].w, body.waves[1].w, body.waves[2].w, body.waves[3].w));
}

// Waves that are too short for a pixel of so many metres are left out.
vec2 waveSlopeAt(Body body, vec2 at, float time, float pixelMetres) {
    vec4 cycles = cyclesAt(body, at, time);
    vec4 ramp = 2.0 * fract(cycles) - 1.0;
    vec4 rates = 24.0 * bumps(cycles) * ramp * (1.0 - abs(ramp));
    vec2 slope = vec2(0.0);
    for (int i = 0; i < 4; i++) {
        vec4 wave = body.waves[i];
        slope += wave.xy * rates[i] * wave.w * max(1.0 - 4.0 * pixelMetres * length(wave.xy), 0.0);
    }
    return slope;
}
