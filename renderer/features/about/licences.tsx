import { type ReactElement, useEffect, useState } from 'react';
import { z } from 'zod';

/** As build/licences.mjs writes them. */
const licencesSchema = z.array(
  z.object({ name: z.string(), version: z.string(), licence: z.string(), source: z.string(), text: z.string() }),
);
type Licence = z.infer<typeof licencesSchema>[number];

async function fetchLicences(): Promise<Licence[]> {
  return licencesSchema.parse(await (await fetch('/assets/licences.json')).json());
}

export function Licences(): ReactElement {
  const [licences, setLicences] = useState<Licence[] | null>([]);
  useEffect(() => {
    fetchLicences().then(setLicences, () => setLicences(null));
  }, []);
  if (!licences) return <p className="warning">The list of licences could not be read.</p>;
  return (
    <div className="licences">
      {licences.map(({ name, version, licence, source, text }) => (
        <details key={`${name} ${version}`}>
          <summary>
            {name} {version} <span className="muted">{licence}</span>
          </summary>
          {source && <p className="muted">Source: {source}</p>}
          <pre>{text}</pre>
        </details>
      ))}
      <p className="muted">
        Electron holds Chromium, Node.js and more. Their licences are in LICENSES.chromium.html, which comes with it.
      </p>
    </div>
  );
}
