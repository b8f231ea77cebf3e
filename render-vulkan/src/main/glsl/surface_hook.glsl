// A game's MaterialShader takes the place of this file.
void loadParameters() {}

void loadInstance(uint row) {}

void surface(inout Fragment f) {}
