export const LIMITS = { name: 24, tagline: 90, strategy: 700, note: 160, when: 160, reflexes: 4 } as const;

export const DEFAULTS = { threshold: 0.7, fallback: 'strafe_left', min_confidence: 0.2 } as const;
