import { X } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { z } from 'zod';
import { isSameName } from '../../../shared/games/common/text.ts';
import { cameosOf } from '../../../shared/games/scarlet-wake/sequel.ts';
import type { Cameo } from '../../../shared/games/scarlet-wake/setup.ts';
import type { View } from '../../../shared/games/scarlet-wake/view.ts';
import type { CampaignCard } from '../../../shared/protocol/table.ts';
import { ask, call } from '../../connection/connection.ts';
import { Button } from '../../ui/button.tsx';
import { useDraft } from '../../ui/draft.tsx';
import { Select } from '../../ui/fields.tsx';
import { toast } from '../../ui/toasts.tsx';
import { Hint } from '../common/parts.tsx';

export interface EarlierGame {
  id: string;
  title: string;
  view: View;
}

interface SequelProps {
  rematch: EarlierGame | null;
  onRematch(game: EarlierGame | null): void;
  cameos: Cameo[];
  onCameos(change: (cameos: Cameo[]) => Cameo[]): void;
}

async function read(campaign: string): Promise<EarlierGame | null> {
  const table = await ask('campaigns.view', { campaign });
  return table ? { ...table, view: table.view as View } : null;
}

/** A game of the archive by its id, once it has been read. One that has been deleted since it was chosen is none. */
export function useEarlierGame(id: string, known?: EarlierGame): EarlierGame | null {
  const [game, setGame] = useState<EarlierGame | null>(null);
  useEffect(() => {
    if (!id) return;
    void call('campaigns.view', { campaign: id }).then((table) => {
      if (table.ok) setGame({ ...table.value, view: table.value.view as View });
    });
  }, [id]);
  return [known, game].find((one) => one?.id === id) ?? null;
}

/** A Boss is known for a cameo by its name, so of two with one name only the first comes. */
function joined(cameos: Cameo[], more: Cameo[]): Cameo[] {
  return [...cameos, ...more.filter(({ name }) => !cameos.some((cameo) => isSameName(cameo.name, name)))];
}

function optionOf({ id, title, progress }: CampaignCard): { value: string; label: string } {
  return { value: id, label: `${title} (${progress})` };
}

/** What a new game may take from those in the archive. */
export function Sequel({ rematch, onRematch, cameos, onCameos }: SequelProps): ReactNode {
  const [games, setGames] = useState<CampaignCard[]>([]);
  const [source, setSource] = useDraft('cameos from', '', z.string());
  useEffect(() => {
    void ask('campaigns.list', {}).then((cards = []) => setGames(cards.filter(({ game }) => game === 'scarlet-wake')));
  }, []);
  const finished = games.filter((game) => game.finished);

  async function invite(): Promise<void> {
    const game = await read(source);
    if (!game) return;
    const pcs = cameosOf(game.view, game.title);
    if (pcs.length === 0) toast('Nobody has made a PC in that game yet.');
    onCameos((former) => joined(former, pcs));
  }

  if (games.length === 0) return null;
  return (
    <>
      {finished.length > 0 && (
        <Select
          label="A rematch, in which the losers may start stronger"
          none="No rematch"
          options={finished.map(optionOf)}
          value={rematch?.id ?? ''}
          onChange={async (campaign) => onRematch(campaign ? await read(campaign) : null)}
        />
      )}
      <div className="play-inline">
        <Select
          label="Cameos from an earlier game"
          none="Choose a game"
          options={games.map(optionOf)}
          value={source}
          onChange={setSource}
        />
        <Button disabled={!games.some(({ id }) => id === source)} onClick={invite}>
          Add its PCs
        </Button>
      </div>
      {cameos.length > 0 && (
        <ul className="wake-cameos" aria-label="Cameos">
          {cameos.map((cameo) => (
            <li key={cameo.name}>
              <Button
                aria-label={`Leave out ${cameo.name}`}
                title={`From ${cameo.from}`}
                onClick={() => onCameos((former) => former.filter((other) => other !== cameo))}
              >
                {cameo.name} <X size={16} aria-hidden />
              </Button>
            </li>
          ))}
        </ul>
      )}
      <Hint>A cameo is an old PC who may come back as a Boss, or as a Sub-Boss.</Hint>
    </>
  );
}
