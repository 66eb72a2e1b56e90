import './shell/no-eval.ts';
import { render } from 'preact';
import './styles/index.css';
import { App } from './shell/app.tsx';

const root = document.getElementById('app')!;

if (new URLSearchParams(location.search).get('overlay') === '1') {
  void import('./overlay/overlay.tsx').then(({ Overlay }) => render(<Overlay />, root));
} else render(<App />, root);
