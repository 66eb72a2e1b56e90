export const LIMITS = { name: 24, tagline: 90, strategy: 700, note: 160, when: 160, reflexes: 4 } as const;
