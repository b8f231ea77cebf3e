// An instance's world transform as drawn. Each vector is an axis, with one coordinate of the translation in w.
struct Pose {
    vec4 x;
    vec4 y;
    vec4 z;
};

Pose makePose(mat3 axes, vec3 translation) {
    return Pose(vec4(axes[0], translation.x), vec4(axes[1], translation.y), vec4(axes[2], translation.z));
}

mat3 axesOf(Pose pose) {
    return mat3(pose.x.xyz, pose.y.xyz, pose.z.xyz);
}

vec3 translationOf(Pose pose) {
    return vec3(pose.x.w, pose.y.w, pose.z.w);
}

bool isMirrored(mat3 axes) {
    return dot(cross(axes[0], axes[1]), axes[2]) < 0.0;
}

// The most that the axes can lengthen any vector: exact when they are perpendicular, and generous under shear, where
// the longest axis alone would be too little.
float largestStretch(mat3 axes) {
    mat3 products = transpose(axes) * axes;
    vec3 sums = abs(products[0]) + abs(products[1]) + abs(products[2]);
    return sqrt(max(sums.x, max(sums.y, sums.z)));
}
