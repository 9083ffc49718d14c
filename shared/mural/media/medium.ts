/** The hand at one point of a stroke. */
export interface Touch {
  /** 0 to 1, after the pressure curve. */
  pressure: number;
  /** The pen's lean in degrees, split into its parts along and across the stroke. */
  leanAlong: number;
  leanAcross: number;
  /** Distances in brush sizes. */
  fromStart: number;
  toEnd: number;
  /** Differs from stroke to stroke, so that no two wander alike. */
  phase: number;
}

/** How a brush answers the hand. Murals depend on a released version, so it never changes. */
export interface Medium {
  opacity: number;
  /** As a share of the brush's size. */
  width(touch: Touch): number;
  /** The most that `width` can give. */
  widest: number;
  /** Where the width changes by itself: the longest straight step, in brush sizes. */
  stride: number;
}
