package game;

import dev.colonnade.ecs.Resource;

@Resource
record Score(int coins) {}
