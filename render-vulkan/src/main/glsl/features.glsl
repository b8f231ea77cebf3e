// What is built into this variant of a shader, as Features numbers it.
layout(constant_id = 0) const uint FEATURES = 0;

const bool HAS_BASE_COLOR_MAP = (FEATURES & (1u << 0)) != 0;
const bool HAS_METALLIC_ROUGHNESS_MAP = (FEATURES & (1u << 1)) != 0;
const bool HAS_NORMAL_MAP = (FEATURES & (1u << 2)) != 0;
const bool HAS_OCCLUSION_MAP = (FEATURES & (1u << 3)) != 0;
const bool HAS_EMISSIVE_MAP = (FEATURES & (1u << 4)) != 0;
const bool HAS_TANGENTS = (FEATURES & (1u << 5)) != 0;
const bool HAS_SECOND_TEX_COORDS = (FEATURES & (1u << 6)) != 0;
const bool HAS_VERTEX_COLORS = (FEATURES & (1u << 7)) != 0;
const bool IS_MASKED = (FEATURES & (1u << 8)) != 0;
const bool IS_BLENDED = (FEATURES & (1u << 9)) != 0;
const bool IS_ADDED = (FEATURES & (1u << 10)) != 0;
const bool IS_UNLIT = (FEATURES & (1u << 11)) != 0;
const bool IS_FACELESS = (FEATURES & (1u << 12)) != 0;
const bool IS_SORTED = (FEATURES & (1u << 13)) != 0;
const bool IS_SKINNED = (FEATURES & (1u << 14)) != 0;
const bool IS_BAKED = (FEATURES & (1u << 15)) != 0;

const bool HAS_SHADOWS = (FEATURES & (1u << 16)) != 0;
const bool HAS_SOFT_SHADOWS = (FEATURES & (1u << 17)) != 0;
const bool HAS_CLUSTERS = (FEATURES & (1u << 18)) != 0;
const bool HAS_SPOT_LIGHTS = (FEATURES & (1u << 19)) != 0;
const bool HAS_AREA_LIGHTS = (FEATURES & (1u << 20)) != 0;
const bool HAS_FOG = (FEATURES & (1u << 21)) != 0;
const bool HAS_ENVIRONMENT = (FEATURES & (1u << 22)) != 0;
