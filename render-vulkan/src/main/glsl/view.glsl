// The camera, as ViewUniform writes it. Positions are made relative to the eye first, which keeps them precise.

const uint CAMERA_FRUSTUM = 0;
const uint OCCLUSION_FRUSTUM = 1;
const uint FIRST_SHADOW_FRUSTUM = 2;
const uint MAX_SHADOW_MAPS = 12;
const float LARGEST_HALF_FLOAT = 65504.0;

struct Frustum {
    mat4 clip;
    vec4 planes[6]; // facing inwards
};

layout(set = 0, binding = 0, std140) uniform View {
    vec4 gap; // see StructWriter.UNIFORM_GAP_BYTES
    mat3 rotation; // from world to view axes
    vec3 eye;
    float time; // the game's, in seconds
    vec3 eyeRemainder; // what rounding the eye to floats has lost
    uint orthographic;
    vec4 projection; // the scales of x and y, then the slope and offset of reversed depth
    vec2 size; // in pixels
    float near;
    float far;
    uint layers;
    Frustum frusta[FIRST_SHADOW_FRUSTUM + MAX_SHADOW_MAPS];
} view;

vec3 safeNormalize(vec3 v) {
    return v * inversesqrt(max(dot(v, v), 1e-30));
}

vec3 measureFromEye(vec3 position) {
    precise vec3 coarse = position - view.eye;
    return coarse - view.eyeRemainder;
}

vec4 project(vec3 fromEye) {
    return view.frusta[CAMERA_FRUSTUM].clip * vec4(fromEye, 1.0);
}

// The unit vector towards the camera's back.
vec3 viewBack() {
    return vec3(view.rotation[0].z, view.rotation[1].z, view.rotation[2].z);
}

vec3 directionToEye(vec3 fromEye) {
    return view.orthographic != 0 ? viewBack() : safeNormalize(-fromEye);
}

// The metres along the view's axis for a value of the depth buffer. Where nothing is drawn, it is far or enormous.
float metresOfDepth(float depth) {
    return view.orthographic != 0
            ? (view.projection.w - depth) / view.projection.z
            : view.projection.w / max(depth + view.projection.z, 1e-18);
}

// The height of the view at so many metres along its axis.
float viewHeightAt(float metres) {
    return 2.0 * (view.orthographic != 0 ? 1.0 : metres) / abs(view.projection.y);
}

// The same for one pixel. Games' shaders may call it.
float pixelMetresAt(float metres) {
    return viewHeightAt(metres) / view.size.y;
}

// In view axes, the point at a place in the picture, from (0, 0) at its top left to (1, 1), and so many metres along the axis.
vec3 viewPoint(vec2 uv, float metres) {
    return vec3((2.0 * uv - 1.0) / view.projection.xy * (view.orthographic != 0 ? 1.0 : metres), -metres);
}
