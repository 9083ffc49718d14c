import { PIGMENTS } from '../../../shared/mural/pigments.ts';

export const { soot, redOchre: red, woad, yellowOchre: ochre, greenEarth: green, bone } = PIGMENTS;

// Mixed from those six.
export const plaster = '#f0e0b8';
export const stone = '#cdb78d';
export const rock = '#ad9670';
export const timber = '#6e4326';
export const straw = '#d3a54c';
export const gold = '#e6b139';
export const ember = '#d9682a';
export const tile = '#ac3f27';
export const rose = '#d0666c';
export const slate = '#356680';
export const shallows = '#86abad';
export const haze = '#a9b3a6';
export const ash = '#8f8780';
export const smoke = '#5d524c';
export const meadow = '#bdb26c';
export const leaf = '#858a4a';
export const pine = '#3a5233';
