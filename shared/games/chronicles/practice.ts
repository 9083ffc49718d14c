/** The seats of a practice scene. The learner comes last, and so sees each step done before taking it. */
export const PRACTICE_SEATS = { scribe: 0, enemy: 1, rival: 2, learner: 3 } as const;
export const PRACTICE_PLAYERS = ['Wren', 'Corvin', 'Tamsin', 'Newcomer'];
export const PRACTICE_SETUP = { players: PRACTICE_PLAYERS, mode: 'practice' } as const;
