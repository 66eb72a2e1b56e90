import type { FactName } from '@jev-arena/engine';
import { FACTS, type FactSpec } from '@jev-arena/mind';
import { defineWords } from '../shell/i18n.ts';
import { BAND_NAMES, FACT_LABELS, FACT_UNITS } from './facts-zh-tw.ts';

export const factWords = defineWords({
  en: {
    label: (name: FactName) => FACTS[name].label,
    unit: (unit: FactSpec['unit']): string => unit,
    band: (name: string) => name,
  },
  'zh-TW': {
    label: (name) => FACT_LABELS[name],
    unit: (unit) => FACT_UNITS[unit],
    band: (name) => `${BAND_NAMES[name]} ${name}`,
  },
});
