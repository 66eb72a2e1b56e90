import type { JSX } from 'preact';
import { Icon } from '../ui/icon.tsx';
import { openFile } from './links.ts';
import { words } from './words.ts';

export function OpenButton(): JSX.Element {
  const choose = (input: HTMLInputElement): void => {
    if (input.files?.[0]) openFile(input.files[0]);
    input.value = '';
  };
  return (
    <label class="button">
      <Icon name="upload" />
      {words().open}
      <input
        class="spoken"
        type="file"
        accept=".json"
        onChange={({ currentTarget }) => choose(currentTarget)}
      />
    </label>
  );
}
