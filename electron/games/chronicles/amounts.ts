/** Cards dealt in a scene. The push cards are shared out. */
export const CARDS = { push: 12, omens: 5, attack: 7 } as const;

/** In Votes, for one card. */
export const PRICES = { swap: 1, pushCard: 1 } as const;

/** In Votes. `battle` is for each player who battled. */
export const AWARDS = { accepted: 1, showdown: 2, acceded: 1, battle: 2, theme: 4, backedTheme: 1 } as const;
