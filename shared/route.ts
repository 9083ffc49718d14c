/** The address's fragment names the screen, so a reload comes back to it. */
export type Route = { screen: 'home' } | { screen: 'table' | 'campaign' | 'display'; campaign: string };

export function addressOf(route: Route): string {
  return route.screen === 'home' ? '#/' : `#/${route.screen}/${route.campaign}`;
}

export function routeAt(address: string): Route {
  const [, screen, campaign] = address.split('/');
  const isKnown = screen === 'table' || screen === 'campaign' || screen === 'display';
  return isKnown && campaign ? { screen, campaign } : { screen: 'home' };
}
