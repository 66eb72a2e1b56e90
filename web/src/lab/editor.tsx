import { yaml } from '@codemirror/lang-yaml';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint';
import { EditorState, type Text } from '@codemirror/state';
import { EditorView, lineNumbers } from '@codemirror/view';
import { MAX_DOCUMENT_BYTES, type Problem } from '@jev-arena/document';
import { tags } from '@lezer/highlight';
import { minimalSetup } from 'codemirror';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const THEME = EditorView.theme(
  {
    '&': { height: '100%', backgroundColor: 'var(--ink)', borderRadius: 'var(--radius)' },
    '&.cm-focused': { outline: '2px solid var(--edge)' },
    '.cm-scroller': { font: '0.8rem / 1.6 var(--mono)' },
    '.cm-content': { padding: '0.6rem 0' },
    '.cm-gutters': { backgroundColor: 'transparent', border: 'none', color: '#8a83c4' },
    '.cm-cursor': { borderLeftColor: 'var(--gold)' },
    '&.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground': { background: 'var(--line)' },
    '.cm-lintRange-error': { backgroundColor: '#ff546830' },
    '.cm-tooltip': { maxWidth: '26rem', backgroundColor: 'var(--raised)', fontSize: 'var(--small)' },
  },
  { dark: true },
);

const COLORS = HighlightStyle.define([
  { tag: tags.propertyName, color: 'var(--gold)' },
  { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
  { tag: tags.string, color: 'var(--good)' },
  { tag: tags.punctuation, color: 'var(--violet)' },
]);

function diagnose(text: Text, { line, column, message }: Problem): Diagnostic {
  const { from, to, text: written } = text.line(Math.min(line, text.lines));
  const before = Array.from(written)
    .slice(0, column - 1)
    .join('').length;
  return { from: from + (before < written.length ? before : 0), to, severity: 'error', message };
}

/** The least that turns one text into the other, so that the cursor and the scroll stay where they are. */
function changeBetween(old: string, next: string): { from: number; to: number; insert: string } {
  const most = Math.min(old.length, next.length);
  let [head, tail] = [0, 0];
  while (head < most && old[head] === next[head]) head++;
  while (tail < most - head && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
  return { from: head, to: old.length - tail, insert: next.slice(head, next.length - tail) };
}

interface EditorProps {
  text: string;
  problems: Problem[];
  label: string;
  onChange: (text: string) => void;
  /** A change was refused. */
  onTooLong: () => void;
}

export function Editor(props: EditorProps): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    // Only in a shadow root does CodeMirror style itself in a way that the content security policy allows.
    const root = host.current!.attachShadow({ mode: 'open' });
    const extensions = [
      minimalSetup,
      lineNumbers(),
      lintGutter(),
      yaml(),
      THEME,
      syntaxHighlighting(COLORS),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of(() => ({ 'aria-label': latest.current.label, tabindex: '0' })),
      EditorState.changeFilter.of(({ newDoc }) => {
        if (newDoc.length <= MAX_DOCUMENT_BYTES) return true;
        latest.current.onTooLong();
        return false;
      }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        const text = state.doc.toString();
        if (docChanged && text !== latest.current.text) latest.current.onChange(text);
      }),
    ];
    view.current = new EditorView({ doc: props.text, extensions, root, parent: root });
    return () => view.current!.destroy();
  }, []);

  useLayoutEffect(() => {
    const editor = view.current!;
    const shown = editor.state.doc.toString();
    if (shown !== props.text) editor.dispatch({ changes: changeBetween(shown, props.text) });
    const marks = props.problems.map((problem) => diagnose(editor.state.doc, problem));
    editor.dispatch(setDiagnostics(editor.state, marks));
  }, [props.text, props.label]);

  return <div class="yaml-editor" ref={host} />;
}
