import { createContext, useContext } from 'react';
import { createStore, type StoreApi, useStore } from 'zustand';
import type { Supplies } from '../../../shared/games/common/game-info.ts';
import { suppliesOf } from '../../../shared/games/registry.ts';
import type { Art } from '../../../shared/mural/art.ts';
import type { Change } from '../../../shared/mural/changes.ts';
import type { Box, Matrix, Point } from '../../../shared/mural/geometry.ts';
import type { Path } from '../../../shared/mural/groups.ts';
import type { Mark, Stroke } from '../../../shared/mural/marks.ts';
import { type MaterialId, materialOf, type Sheet } from '../../../shared/mural/materials.ts';
import { INK_LAYER, type Layer, type Site, type Snapshot, WASH_LAYER } from '../../../shared/mural/mural.ts';
import type { MotifId } from '../../../shared/mural/patterns/motif-id.ts';
import type { Sample } from '../../../shared/mural/samples.ts';
import type { UndoStep } from '../../../shared/mural/undo.ts';
import type { SymbolEntry } from '../../../shared/protocol/library.ts';
import type { TableView } from '../../../shared/protocol/table.ts';
import type { TileCache } from '../paint/tile-cache.ts';
import { type Edit, type MuralModel, modelOf } from './model.ts';
import type { Writing } from './text-box.ts';

export type ToolName =
  | 'pen'
  | 'brush'
  | 'wash'
  | 'pattern'
  | 'fill'
  | 'eraser'
  | 'select'
  | 'lasso'
  | 'stamp'
  | 'text'
  | 'eyedropper'
  | 'pan';

/** How the sheet lies on the screen: flipped left to right or not, and then turned clockwise, in radians. */
export interface Pose {
  turn: number;
  flipped: boolean;
}

/** A point of the sheet is posed, scaled, and then moved by `(x, y)` onto the screen. */
export interface Camera extends Point, Pose {
  scale: number;
}

/** Marks in the hand: painted once, and then only moved. */
export interface Sprite {
  image: OffscreenCanvas | ImageBitmap;
  /** From its pixels to the sheet. */
  at: Matrix;
}

/** What is under the pen and not yet on the mural. */
export interface Live {
  /** Asked for once a frame, however many samples came in it. */
  marks?(): Mark[];
  art?: Art;
  sprite?: Sprite;
  /** It has been put down, and only stands in until the tiles show it. */
  untilPainted?: boolean;
}

/** A stroke being drawn, for other screens to follow. */
export interface Inking {
  samples: Sample[];
  strokesOf(samples: Sample[]): Stroke[];
}

/** What React draws from. This screen's own pen changes nothing here until it lifts. */
export interface EaselState {
  camera: Camera;
  /** The camera follows the window's size until the artist moves it. */
  fitted: boolean;
  size: { width: number; height: number; ratio: number };

  /** Whatever touches the mural only pans, the eraser end too. */
  readOnly: boolean;
  tool: ToolName;
  formerTool: ToolName;
  /** Lent for as long as the space bar, or the barrel button or eraser end, is held. */
  keyTool: ToolName | null;
  buttonTool: ToolName | null;
  stamp: SymbolEntry | null;
  /** What the Pattern tool repeats. */
  pattern: MotifId | SymbolEntry | null;
  mirror: { centre: Point; ways: 2 | 4 } | null;
  /** Washes have a layer of their own, so that they go beneath the linework. */
  target: { ink: string; wash: string };
  /** The eraser follows the last tool that lays marks, until a layer is chosen. */
  erasing: { after: ToolName } | { layer: string };

  selection: Mark[];
  entered: Path;
  /** How the selection is being dragged. */
  drag: Matrix | null;
  /** A selection loop being drawn. */
  loop: Point[] | null;
  writing: Writing | null;
  /** The guide that all new ink redraws, and the view to go back to. */
  tracing: { guide: string; camera: Camera; fitted: boolean } | null;

  sheet: Sheet;
  layers: Layer[];
  sites: Site[];
  /** Whether the order of the sites is locked. */
  ordered: boolean;
  tied: Mark[];
  /** The artist's own stamps. */
  stamped: Mark[];

  /** Its marks are still on their way, and a picture stands in for them. */
  isOpening: boolean;
  canvasOnly: boolean;
  showsKeys: boolean;
  showsLayers: boolean;
  canUndo: boolean;
  canRedo: boolean;
  /** How many gestures the host has not answered yet. */
  unsaved: number;
  /** The host has refused something that is still shown here. */
  refused: boolean;
  /** The strokes under other people's pens, by pen. */
  trails: Record<string, Stroke[]>;
}

/** One open mural, and everything that the artist has in hand. */
export interface Easel {
  campaign: string;
  supplies: Supplies;
  model: MuralModel;
  tileCache: TileCache;
  store: StoreApi<EaselState>;
  history: { undo: UndoStep[]; redo: UndoStep[] };
  live: Live | null;
  /** Each is told of every edit, even of plain ink, which the store is not. */
  watchers: Set<(edit: Edit) => void>;
  /** `followHost` fills these in; see `Replica`. */
  host: {
    submit(changes: Change[]): void;
    hold(changes: Change[]): void;
    release(): void;
    trail(inking: Inking | null): void;
  };
  /** The stage fills these in. */
  screen: {
    repaint(): void;
    repaintLive(): void;
    /** Call it before the marks in `area` are shown. */
    paintIn(area: Box): void;
    colorAt(point: Point): string | null;
    /** Ends the gesture under the pen, keeping its work or not. Gives whether there was one. */
    interrupt(how: 'finish' | 'cancel'): boolean;
  };
}

export function factsOf({
  mural,
  notable,
}: MuralModel): Pick<EaselState, 'sheet' | 'layers' | 'sites' | 'tied' | 'stamped'> {
  const marks = [...notable.values()];
  return {
    sheet: mural.sheet,
    layers: mural.layers,
    sites: [...mural.sites.values()],
    tied: marks.filter(({ tie }) => tie),
    stamped: marks.filter(({ tie }) => !tie),
  };
}

export function createEasel({ id, game }: TableView, snapshot: Snapshot, { readOnly = false } = {}): Easel {
  const model = modelOf(snapshot);
  const store = createStore<EaselState>(() => ({
    camera: { x: 0, y: 0, scale: 1, turn: 0, flipped: false },
    fitted: true,
    size: { width: 0, height: 0, ratio: 1 },
    readOnly,
    tool: readOnly ? 'pan' : 'pen',
    formerTool: 'pen',
    keyTool: null,
    buttonTool: null,
    stamp: null,
    pattern: null,
    mirror: null,
    target: { ink: INK_LAYER, wash: WASH_LAYER },
    erasing: { after: 'pen' },
    selection: [],
    entered: [],
    drag: null,
    loop: null,
    writing: null,
    tracing: null,
    ...factsOf(model),
    ordered: false,
    isOpening: false,
    canvasOnly: false,
    showsKeys: false,
    showsLayers: false,
    canUndo: false,
    canRedo: false,
    unsaved: 0,
    refused: false,
    trails: {},
  }));
  const screen = { repaint() {}, repaintLive() {}, paintIn() {}, colorAt: () => null, interrupt: () => false };
  return {
    campaign: id,
    supplies: suppliesOf(game),
    model,
    tileCache: { levels: [] },
    store,
    history: { undo: [], redo: [] },
    live: null,
    watchers: new Set(),
    host: { submit() {}, hold() {}, release() {}, trail() {} },
    screen,
  };
}

export function showLive(easel: Easel, live: Live | null): void {
  easel.live = live;
  easel.screen.repaintLive();
}

export function chooseTool({ store }: Easel, tool: ToolName): void {
  const state = store.getState();
  if (tool === state.tool) return;
  const keepsSelection = ['select', 'lasso', 'pan', 'eyedropper'].includes(tool);
  const erasing = keepsSelection || tool === 'eraser' ? state.erasing : { after: tool };
  store.setState({ tool, formerTool: state.tool, erasing, ...(!keepsSelection && { selection: [], entered: [] }) });
}

/** Takes the tools away or gives them back. The stroke under the pen and the undo history are kept. */
export function setReadOnly({ store, screen }: Easel, readOnly: boolean): void {
  const { tool, formerTool, readOnly: was } = store.getState();
  if (readOnly === was) return;
  screen.interrupt('finish');
  const tools = readOnly ? { tool: 'pan' as const, formerTool: tool } : { tool: formerTool };
  store.setState({ readOnly, ...tools, keyTool: null, buttonTool: null, selection: [], entered: [] });
}

export const EaselContext = createContext<Easel | null>(null);

export function useEasel(): Easel {
  const easel = useContext(EaselContext);
  if (!easel) throw new Error('No mural is open.');
  return easel;
}

export function useEaselState<T>(select: (state: EaselState) => T): T {
  return useStore(useEasel().store, select);
}

export function useMaterial(): MaterialId {
  return useEaselState(({ sheet }) => materialOf(sheet));
}
