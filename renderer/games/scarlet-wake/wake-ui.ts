import { atTable } from '../common/seated.tsx';
import type { GameUi } from '../game-ui.ts';
import { NewGame } from './new-game.tsx';
import { Onlook } from './onlook.tsx';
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
  Onlook,
};
