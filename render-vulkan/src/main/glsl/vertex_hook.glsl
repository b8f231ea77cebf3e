// A game's MaterialShader takes the place of this file.
void loadParameters() {}

void loadInstance(uint row) {}

void vertex(inout Vertex v) {}
