// What a panorama shows across an angle, around a left-handed direction. Its middle lies towards +X. The level is worked out
// from the angle, since derivatives would jump where its edges meet.
vec3 readPanorama(sampler2D image, vec3 direction, float radians) {
    const float HALF_TURN = 3.14159265;
    float across = length(direction.xz);
    float longitude = across > 0.0 ? atan(-direction.z, direction.x) : 0.0;
    vec2 uv = vec2(0.5 + 0.5 * longitude / HALF_TURN, atan(across, direction.y) / HALF_TURN);
    return textureLod(image, uv, log2(radians * textureSize(image, 0).y / HALF_TURN)).rgb;
}
