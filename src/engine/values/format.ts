/** The version of overrides, the mapping and the files that Clinch exports. */
export const FORMAT = 1;

/** The version of a scene's state and of a card. */
export const PLAY_FORMAT = 2;
