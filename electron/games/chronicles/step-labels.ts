import type { Event, EventType } from './events.ts';

export const LABELS: Partial<Record<EventType, string>> = {
  'symbol-drawn': 'draws an emblem card',
  'symbol-picked': 'enters an emblem card',
  'trait-named': 'names a Trait',
  'location-added': 'adds a location',
  'order-fixed': 'The first scene begins',
  'purpose-chosen': 'chooses a purpose',
  'card-swapped': 'swaps a card',
  'hands-dealt': 'The push cards are dealt',
  'scene-framed': 'frames the scene',
  'character-entered': 'introduces a character',
  'omen-told': 'plays an omen',
  pushed: 'pushes',
  rejected: 'rejects the push',
  'bribe-offered': 'offers a bribe',
  'bribe-answered': 'answers the bribe',
  'push-settled': 'The push is settled',
  'scene-closed': 'closes the scene',
  'attack-swapped': 'settles the attack hand',
  'atrocity-told': 'tells the atrocity',
  stood: 'answers the atrocity',
  'loot-named': 'names the Loot',
  'moved-on': 'The table moves on to the theme',
  nominated: 'nominates in secret',
  'ballots-shown': 'The nominations are counted',
  'theme-chosen': 'The Enemy breaks the tie',
  remembered: 'ends the scene',
  'side-taken': 'takes a side',
  'war-won': 'The victor is named',
  'epilogue-told': 'tells an epilogue',
  'outcome-entered': 'A scene’s outcome is entered',
  tallied: 'The Votes are entered',
  concluded: 'The chronicle is closed',
  'painting-set': 'The app is told how much to paint',
  'terrain-set': 'A location’s terrain is changed',
  noted: 'A line is added to the chronicle',
  corrected: 'A text is corrected',
  'corpses-set': 'A scene’s corpses are overridden',
  'votes-set': 'has their Votes overridden',
};

export function reveals(event: Event): boolean {
  switch (event.type) {
    case 'symbol-drawn':
    case 'faces-dealt':
    case 'card-swapped':
    case 'attack-begun':
    case 'atrocity-told':
    case 'battle-fought':
    case 'ballots-shown':
      return true;
    case 'attack-swapped':
      return event.cards > 0;
    case 'push-settled':
      return event.showdown !== null;
    default:
      return false;
  }
}
