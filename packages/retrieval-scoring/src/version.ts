/** Raised whenever the same answer and truth would get another score. Results of different versions are not compared. */
export const SCORER_VERSION: number = 3;
