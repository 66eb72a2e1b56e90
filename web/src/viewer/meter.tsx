import type { JSX } from 'preact';
import { percent } from '../ui/format.ts';

/** A share as a bar, with a notch at the share that it has to reach. Its figures stand beside it in words. */
export function Meter({ share, notch }: { share: number; notch?: number }): JSX.Element {
  return (
    <span class="meter" style={{ backgroundSize: percent(share) }}>
      {notch !== undefined && <span class="notch" style={{ left: percent(notch) }} />}
    </span>
  );
}
