/** Returns the size that a PNG's bytes state, such as "192x192". */
export const pngSize = (png) => `${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`;
