// One shape of the overlay, in pixels.
struct Quad {
    vec4 clip; // left, top, right, bottom
    vec4 part; // the place and size of the texels that it shows
    vec4 rectangle; // its centre, and half of its size
    vec4 shape; // the direction of its width, the corners' radius, and the thickness of its band or 0
    uvec4 look; // its kind, its colour, and where a glyph's bitmap starts
};

const uint BOX = 0;
const uint IMAGE = 1;
const uint OPAQUE_IMAGE = 2;
const uint GLYPH = 3;
