// The camera, as ViewUniform writes it. Positions are made relative to the eye first, which keeps them precise.
layout(set = 0, binding = 0, std140) uniform View {
    mat3 rotation;   // from world to view axes
    vec3 eye;
    vec4 projection; // the scales of x and y, then the slope and offset of reversed depth
    vec2 rightPlane; // the x and z of its outward normal; the left plane mirrors it
    vec2 topPlane;   // the y and z of its outward normal; the bottom plane mirrors it
    float near;
    float far;
} view;

vec4 project(vec3 fromEye) {
    vec3 p = view.rotation * fromEye;
    return vec4(p.xy * view.projection.xy, p.z * view.projection.z + view.projection.w, -p.z);
}

bool sphereInView(vec3 fromEye, float radius) {
    vec3 p = view.rotation * fromEye;
    return dot(view.rightPlane, vec2(abs(p.x), p.z)) <= radius
        && dot(view.topPlane, vec2(abs(p.y), p.z)) <= radius
        && -p.z + radius >= view.near
        && -p.z - radius <= view.far;
}
