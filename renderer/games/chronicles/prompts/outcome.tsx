import type { ReactElement, ReactNode } from 'react';
import { z } from 'zod';
import { RANKS, rankSchema } from '../../../../shared/games/chronicles/cards.ts';
import { OVERRIDE_LIMITS, TEXT_LIMITS } from '../../../../shared/games/chronicles/commands.ts';
import { corpsesSchema } from '../../../../shared/games/chronicles/outcomes.ts';
import {
  CULTURE_NAMES,
  CULTURES,
  cultureSchema,
  PURPOSES,
  purposeSchema,
  purposeSymbol,
  warSymbol,
} from '../../../../shared/games/chronicles/terms.ts';
import { SymbolIcon } from '../../../stamps/symbol-icon.tsx';
import { Button } from '../../../ui/button.tsx';
import { useDraft } from '../../../ui/draft.tsx';
import { TextField } from '../../../ui/fields.tsx';
import { Popover } from '../../../ui/popover.tsx';
import { Stepper } from '../../../ui/stepper.tsx';
import { NarratedForm, Title } from '../../common/parts.tsx';
import { CardTile } from '../card-tile.tsx';
import { CultureName, SymbolName } from '../parts.tsx';
import { PictureChoice, useLootPicture } from '../picture-choice.tsx';
import { useWar } from '../war.ts';
import { placeName } from '../whereabouts.ts';

interface ChartProps {
  label: string;
  /** The symbol chosen so far. */
  symbol: string | undefined;
  children: ReactNode;
}

function Chart({ label, symbol, children }: ChartProps): ReactElement {
  return (
    <fieldset>
      <legend className="field-label">
        {label}
        {symbol && (
          <b className="war-chosen">
            <SymbolName id={symbol} />
          </b>
        )}
      </legend>
      <div className="war-chart small">{children}</div>
    </fieldset>
  );
}

interface LootFieldProps {
  name: string;
  onName(name: string): void;
  picture: ReturnType<typeof useLootPicture>;
}

function LootField({ name, onName, picture: { stamp, suggested, onChange } }: LootFieldProps): ReactElement {
  const trigger = (
    <Button className="icon" aria-label="The Loot’s picture" disabled={!name.trim()}>
      <SymbolIcon id={stamp ?? 'ring'} size={28} />
    </Button>
  );
  return (
    <div className="play-inline">
      <TextField
        label="The Loot"
        hideLabel
        placeholder="The Loot, if the Enemy won"
        maxLength={TEXT_LIMITS.loot}
        value={name}
        onChange={onName}
      />
      <Popover label="The Loot’s picture" trigger={trigger}>
        <PictureChoice group="loot" suggested={suggested} value={stamp} onChange={onChange} />
      </Popover>
    </div>
  );
}

export function OutcomePrompt(): ReactElement {
  const { view, act, offer } = useWar();
  const { sites = [] } = offer('enter-outcome') ?? {};
  const [culture, setCulture] = useDraft('culture', undefined, cultureSchema.optional());
  const [site, setSite] = useDraft('site', sites.length === 1 ? sites[0] : undefined, z.enum(sites).optional());
  const [glyphOfWar, setGlyphOfWar] = useDraft('Glyph of War', undefined, rankSchema.optional());
  const [theme, setTheme] = useDraft('theme', undefined, purposeSchema.optional());
  const [corpses, setCorpses] = useDraft('corpses', { croen: 0, iho: 0 }, corpsesSchema);
  const [lootName, setLootName] = useDraft('Loot');
  const picture = useLootPicture(lootName);
  const chosen = culture && site && glyphOfWar && theme && { culture, site, glyphOfWar, theme };
  const missing = [
    [culture, 'people'],
    [site, 'location'],
    [glyphOfWar, 'Glyph of War'],
    [theme, 'theme'],
  ].find(([choice]) => !choice);

  function enter(narration: string): void {
    const loot = lootName.trim() ? { name: lootName, stamp: picture.stamp } : null;
    if (chosen) void act({ type: 'enter-outcome', ...chosen, corpses, loot, narration });
  }

  return (
    <div className="war-outcome">
      <Title>What came of it?</Title>
      <NarratedForm
        label="How is this remembered?"
        submit={missing ? `Choose the ${missing[1]}` : 'Paint it on the SKIN'}
        ready={!missing}
        onSubmit={enter}
      >
        <fieldset className="play-names" aria-label="The people attacked">
          {CULTURES.map((one) => (
            <Button key={one} aria-pressed={one === culture} onClick={() => setCulture(one)}>
              Among the {CULTURE_NAMES[one]}
            </Button>
          ))}
        </fieldset>
        <fieldset className="play-names" aria-label="The location">
          {sites.map((one) => (
            <Button key={one} aria-pressed={one === site} onClick={() => setSite(one)}>
              {placeName(view, one)}
            </Button>
          ))}
        </fieldset>
        <Chart label="Glyph of War" symbol={glyphOfWar && warSymbol({ rank: glyphOfWar })}>
          {RANKS.map((rank) => (
            <CardTile
              key={rank}
              rank={rank}
              symbol={warSymbol({ rank })}
              aria-pressed={rank === glyphOfWar}
              onClick={() => setGlyphOfWar(rank)}
            />
          ))}
        </Chart>
        <Chart label="Theme" symbol={theme && purposeSymbol(theme)}>
          {PURPOSES.map((one) => (
            <CardTile
              key={one}
              symbol={purposeSymbol(one)}
              aria-pressed={one === theme}
              onClick={() => setTheme(one)}
            />
          ))}
        </Chart>
        <div className="war-corpses">
          {CULTURES.map((side) => (
            <div key={side}>
              <span className="play-hint">
                <CultureName culture={side} /> corpses
              </span>
              <Stepper
                label={`${CULTURE_NAMES[side]} corpses`}
                value={corpses[side]}
                min={0}
                max={OVERRIDE_LIMITS.corpses}
                onChange={(count) => setCorpses({ ...corpses, [side]: count })}
              />
            </div>
          ))}
        </div>
        <LootField name={lootName} onName={setLootName} picture={picture} />
      </NarratedForm>
    </div>
  );
}
