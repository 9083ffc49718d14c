/** The events, and all that follows from them before anyone has to choose again. */
export function withSequels<State, Event>(
  state: State,
  events: Event[],
  apply: (state: State, event: Event) => State,
  sequelOf: (state: State) => Event[],
): Event[] {
  if (events.length === 0) return [];
  const next = events.reduce((sofar, event) => apply(sofar, event), state);
  return [...events, ...withSequels(next, sequelOf(next), apply, sequelOf)];
}
