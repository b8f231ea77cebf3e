// A game's screen pass takes the place of this file.
void loadParameters() {}

vec3 shade(Pixel pixel) {
    return pixel.color;
}
