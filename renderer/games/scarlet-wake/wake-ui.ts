import type { GameUi } from '../common/game-ui.ts';
import { atTable } from '../common/seated.tsx';
import { DisplayPanel } from './display-panel.tsx';
import { NewGame } from './new-game.tsx';
import { awaits, Panel } from './panel.tsx';
import { Progress } from './progress.tsx';
import { Seats } from './seats.tsx';
import './wake.css';
import './play/play.css';

export const wakeUi: GameUi = {
  NewGame,
  Progress: atTable(Progress),
  Panel: atTable(Panel),
  Seats: atTable(Seats),
  awaits,
  DisplayPanel,
};
