import type { Entrant } from '@jev-arena/fighter';
import type { Ablation, CoachReport, Comparison, WinRate } from '@jev-arena/insight';

export interface Question {
  id: number;
  draft: Entrant;
  /** Null where the saved version cannot fight, or plays just as the draft does. */
  saved: Entrant | null;
}

/** The field is sent once. Each question, or null, stops the work on the one before. */
export type ToStudy = { field: Entrant[] } | { question: Question | null };

/** What is known of a draft so far. The worker sends each part as it has it. */
export interface Findings {
  /** `rivals` is the size of the field that it is drawn from. */
  rate: WinRate & { rivals: number };
  comparison: Comparison;
  report: CoachReport;
  ablation: Ablation;
  alone: true;
  error: string;
}

export type FromStudy = { id: number; found: Partial<Findings> };
