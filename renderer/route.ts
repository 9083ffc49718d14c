import { useSyncExternalStore } from 'react';

/** The address's fragment names the screen, so a reload comes back to it. */
export type Route = { screen: 'home' } | { screen: 'table' | 'campaign' | 'display'; campaign: string };

function watch(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

export function useRoute(): Route {
  const [, screen, campaign] = useSyncExternalStore(watch, () => location.hash).split('/');
  const isKnown = screen === 'table' || screen === 'campaign' || screen === 'display';
  return isKnown && campaign ? { screen, campaign } : { screen: 'home' };
}

export function addressOf(route: Route): string {
  return route.screen === 'home' ? '#/' : `#/${route.screen}/${route.campaign}`;
}

export function go(route: Route): void {
  location.hash = addressOf(route);
}
