/** What Paint can ask of main: each request's argument and result. */
export interface PaintingRequests {}

export const PAINTING_REQUEST_NAMES = [] as const satisfies (keyof PaintingRequests)[];
