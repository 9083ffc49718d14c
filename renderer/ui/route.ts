import { useSyncExternalStore } from 'react';
import { addressOf, type Route, routeAt } from '../../shared/route.ts';

function watch(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

export function useRoute(): Route {
  return routeAt(useSyncExternalStore(watch, () => location.hash));
}

export function go(route: Route): void {
  location.hash = addressOf(route);
}
