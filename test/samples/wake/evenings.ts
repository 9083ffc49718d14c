// The three evenings of the sample game.
import { TRAITS } from '../../../shared/games/scarlet-wake/traits.ts';
import { drawingWithin } from '../gestures.ts';
import { ANVIL, BOSSES, MOTH, SPARROW, type Villain } from './cast.ts';
import type { Moves, Troupe } from './troupe.ts';

const { jack, latch, penny, drywell, lull, vesper, gannet, vanes, finch, cinder, grin } = BOSSES;

function* snippet(troupe: Troupe, seat: number, location: string, narration: string): Moves {
  yield* troupe.turnOf(seat);
  yield troupe.act({ type: 'begin-scene', location });
  yield troupe.act({ type: 'end-scene', narration });
}

/** The artist draws a Boss as it is first found. */
function* find(troupe: Troupe, seat: number, villain: Villain, location: string): Moves {
  yield* troupe.turnOf(seat);
  yield troupe.act({ type: 'begin-scene', location });
  const { made, hunters, portraits } = villain;
  for (const [panel, portrait] of portraits().entries()) {
    yield* drawingWithin(`list:${hunters[panel]}:${made.place}:frame`, portrait);
  }
}

function* hunt(troupe: Troupe, seat: number, villain: Villain, location: string): Moves {
  yield* find(troupe, seat, villain, location);
  yield* troupe.cutThrough(villain);
}

/** Three rolls, of which the Protagonist's rival wins the first. */
function* contest(troupe: Troupe, villain: Villain, narration: string): Moves {
  yield troupe.act({ type: 'seek', boss: troupe.boss(villain).id });
  yield troupe.act({ type: 'challenge' });
  yield [null, { type: 'agree-terms', rolls: 3, traits: [...TRAITS], narration }];
  yield* troupe.roll(1);
}

function* offer(troupe: Troupe, to: number, words: string, accept: boolean, answer: string): Moves {
  yield troupe.act({ type: 'offer-cooperation', to, narration: words });
  yield [to, { type: 'answer-offer', accept, narration: answer }];
}

function* spare(troupe: Troupe, villain: Villain, doubt: string, narration: string): Moves {
  yield troupe.act({ type: 'face-dilemma', boss: troupe.boss(villain).id, narration: doubt });
  yield* troupe.roll(1);
  yield troupe.act({ type: 'spare', narration });
  yield [null, { type: 'show-hands', ayes: [] }];
  yield troupe.act({ type: 'end-scene' });
}

export function* firstEvening(troupe: Troupe): Moves {
  yield* troupe.evening([SPARROW, ANVIL, MOTH]);
  yield* snippet(
    troupe,
    SPARROW,
    'The ruin of the Halcyon',
    'A year to the night. She rakes the cinders where the stage was, and finds eleven of his twelve knives.',
  );
  yield* hunt(troupe, SPARROW, jack, 'A candle works');
  yield* troupe.kill(
    jack,
    'He strikes a match to see who is there. The first knife puts it out. He never sees the second.',
  );
  yield* snippet(
    troupe,
    SPARROW,
    'A pump in the yard',
    'She waits to feel better. The water runs clear, and she is still waiting.',
  );

  yield* snippet(
    troupe,
    ANVIL,
    'A monastery gate',
    'He gives back the habit, neatly folded. He keeps the chain, which he has worn under it all year.',
  );
  yield* find(troupe, ANVIL, latch, 'The Quay Street lock-up');
  yield* troupe.fallTo(latch, 'He knocks, because he was brought up to. Five truncheons answer.');
  yield* troupe.bind(
    'A cell below the tide line',
    'The door is iron, the water is at his belt, and Latch has gone to supper.',
    'history',
    'He has dreamed of a locked door every night for a year. In the dream he always pushes. This time he tries the hinges.',
  );

  yield* snippet(
    troupe,
    MOTH,
    'The telegraph wires',
    'She has not touched the ground since the fire. From up here, every window in the city is a little stage.',
  );
  yield* hunt(troupe, MOTH, penny, 'The box office of the New Halcyon');
  yield* troupe.kill(
    penny,
    '“We are full,” he says, without looking up. The parasol goes through the grille closed, and opens.',
  );
  yield* snippet(
    troupe,
    MOTH,
    'Over the paupers’ field',
    'She empties his cash box from the wire. It is the only refund that anyone ever got.',
  );

  yield* hunt(troupe, SPARROW, drywell, 'Engine House No. 6');
  yield troupe.act({
    type: 'end-scene',
    narration: 'The Captain goes down the pole and out by the back, in his nightshirt.',
  });

  yield* troupe.turnOf(ANVIL);
  yield troupe.act({ type: 'begin-scene', location: 'A chop house' });
  yield* troupe.cutThrough(latch);
  yield* troupe.kill(
    latch,
    'Anvil comes in dripping, with the cell door under his arm. “This is yours,” he says, and gives it back.',
  );
  yield* snippet(
    troupe,
    ANVIL,
    'Quay Street',
    'He goes along the cells with the Sergeant’s keys, and leaves every door standing open.',
  );

  yield* hunt(troupe, MOTH, lull, 'The fever hospital');
  yield* spare(
    troupe,
    lull,
    'She knows his hands. They are the ones that came at night, unpaid, and saved the left half of her face.',
    'She sets three hundred blank certificates on his desk, and a full inkwell. “Again,” she says. “Properly.”',
  );

  yield* troupe.turnOf(SPARROW);
  yield troupe.act({ type: 'begin-scene', location: 'The hose tower' });
  yield* contest(
    troupe,
    drywell,
    'Two old friends meet at the foot of the hose tower, and neither says hello. It is ninety steps to the top.',
  );
  yield* troupe.roll(0);
  yield* troupe.roll(0);
  yield* troupe.kill(
    drywell,
    'He hauls on the alarm bell until the rope parts. Six engine crews hear it, and do just as he taught them.',
  );
  yield* snippet(
    troupe,
    SPARROW,
    'The hose tower stairs',
    'Anvil is sitting on the eightieth step. She steps over him, then comes back and leaves her handkerchief.',
  );
}

export function* secondEvening(troupe: Troupe): Moves {
  yield* troupe.evening([MOTH, SPARROW, ANVIL]);
  yield* hunt(troupe, MOTH, gannet, 'The Assize Court');
  yield* contest(troupe, gannet, 'She is in the rafters and he is in the dock, and there is only one judge.');
  yield* offer(
    troupe,
    ANVIL,
    '“You used to catch me,” she calls down. “Twice nightly.”',
    true,
    'He holds out his arms.',
  );
  yield* troupe.kill(
    gannet,
    'Anvil throws, and Moth flies the length of the court with the Doctor’s certificates streaming behind her. There is no appeal.',
  );
  yield* snippet(
    troupe,
    MOTH,
    'The courthouse roof',
    'They share a bag of chestnuts. He asks whose name is last on her List, and she asks for another chestnut.',
  );

  yield* hunt(troupe, SPARROW, vesper, 'The infirmary chapel');
  yield troupe.act({
    type: 'face-dilemma',
    boss: troupe.boss(vesper).id,
    narration: 'The old woman is praying for the dead of the Halcyon, by name. She gets his wrong.',
  });
  yield* troupe.roll(0);
  yield* troupe.kill(
    vesper,
    'The Sister runs for the sanctuary and beats on the door. Sparrow has been round already, and barred it.',
  );
  yield* snippet(
    troupe,
    SPARROW,
    'The infirmary steps',
    'She says his name aloud, correctly, for the first time in a year.',
  );

  yield* snippet(
    troupe,
    ANVIL,
    'A pawnshop window',
    'Forty pairs of opera glasses, all a little scorched. He stands there until the shutters come down.',
  );
  yield* hunt(troupe, ANVIL, finch, 'A bandstand in the rain');
  yield* spare(
    troupe,
    finch,
    'The Maestro does not turn round. He is stone deaf, and conducting a waltz to empty chairs.',
    '“I saw the chains,” says the old man. “I thought the children might not be so frightened.” Anvil sits down and hears it to the end.',
  );

  yield* hunt(troupe, MOTH, vanes, 'The Provident Assurance building');
  yield* contest(troupe, vanes, 'One takes the lift and the other the flagpole.');
  yield* offer(troupe, SPARROW, '“There are two of them. One each.”', false, '“They are one name on my List.”');
  yield* troupe.roll(0);
  yield* troupe.roll(0);
  yield* troupe.kill(
    vanes,
    'Each has insured the other, and each has a pistol in her muff. Moth has only to stand between them, and then not.',
  );
  yield* snippet(
    troupe,
    MOTH,
    'The flagpole',
    'Eleven floors down, somebody is kicking the inside of a lift. Moth is nearly sorry.',
  );

  yield* troupe.turnOf(SPARROW);
  yield* troupe.bind(
    'A lift, between floors',
    'Moth has left a steel rib in the winding gear. The cable is going, one strand at a time.',
    'present',
    'Eleven knives make a ladder, if you keep pulling out the bottom one.',
  );
}

export function* lastEvening(troupe: Troupe): Moves {
  yield* troupe.evening([MOTH, ANVIL, SPARROW]);
  yield* hunt(troupe, MOTH, grin, 'A circus in winter quarters');
  yield* troupe.kill(
    grin,
    'He follows her out on the wire, explaining. “I knew you would be up high, pet.” She steps off it. He has forgotten how it springs.',
  );
  yield* snippet(
    troupe,
    MOTH,
    'The sawdust',
    'She climbs down the ladder and stands on the ground. It is harder than she remembered.',
  );

  yield* hunt(troupe, ANVIL, cinder, 'Opening night at the New Halcyon');
  yield* contest(troupe, cinder, 'Both have tickets for the Baron’s box.');
  yield* offer(
    troupe,
    SPARROW,
    '“I can hold the doors open,” he says, “or I can go up there. I can’t do both.”',
    true,
    'She looks at nine hundred people in their good clothes. “Get them out first.”',
  );
  yield* troupe.kill(
    cinder,
    'When the house is empty, Anvil chains him to the wheel and spins it. Sparrow throws eleven knives, all round the edge. Then she takes out the twelfth.',
  );
  yield* snippet(troupe, ANVIL, 'The foyer', 'He takes the doors off, all eight, and stacks them in the street.');
  yield* snippet(troupe, SPARROW, 'The empty stage', 'There is nobody to see it, but she takes the bow.');

  yield [
    MOTH,
    { type: 'tell-final-scene', narration: 'She teaches the wire to foundlings, a foot above the grass, with a net.' },
  ];
  yield [
    ANVIL,
    {
      type: 'tell-final-scene',
      narration: 'On Sundays he carries a deaf old man to the bandstand, and turns the pages.',
    },
  ];
  yield [
    SPARROW,
    {
      type: 'tell-final-scene',
      narration: 'She drops the knives off the night ferry, one for each mile. At the other side she blinks.',
    },
  ];
}
