import type { GameUi } from '../common/game-ui.ts';
import { atTable } from '../common/seated.tsx';
import { awaits } from './device-prompt.tsx';
import { DisplayPanel } from './display-panel.tsx';
import { NewWar } from './new-war.tsx';
import { Panel } from './panel.tsx';
import { PracticeButton } from './practice/practice-button.tsx';
import { Progress } from './progress.tsx';
import { Seats } from './seats.tsx';
import './cards.css';
import './panel.css';
import './real-cards.css';
import './results.css';
import './seats.css';

export const chroniclesUi: GameUi = {
  NewGame: NewWar,
  PracticeButton,
  Progress: atTable(Progress),
  Panel: atTable(Panel),
  Seats: atTable(Seats),
  awaits,
  DisplayPanel,
};
