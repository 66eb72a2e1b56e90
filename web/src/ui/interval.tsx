import { clamp } from '@jev-arena/engine';
import type { JSX } from 'preact';
import './interval.css';

interface IntervalProps {
  value: number;
  low: number;
  high: number;
  /** The two ends of the track. */
  scale: [number, number];
  /** Marked with a line: the mean, or no difference. */
  par: number;
  color?: string;
}

/** An estimate and its interval. Its figures stand beside it in words. */
export function IntervalBar({ value, low, high, scale: [from, to], par, color }: IntervalProps): JSX.Element {
  const at = (point: number): number => 100 * clamp((point - from) / (to - from || 1), 0, 1);
  return (
    <span class="interval" style={{ color }}>
      <span class="par" style={{ left: `${at(par)}%` }} />
      <span class="spread" style={{ left: `${at(low)}%`, right: `${100 - at(high)}%` }} />
      <span class="point" style={{ left: `${at(value)}%` }} />
    </span>
  );
}
